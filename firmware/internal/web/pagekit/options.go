package pagekit

import "halligalli/firmware/internal/game/options"

// Setting is an option as both pages get it. shared/options.js explains the fields.
type Setting struct {
	Key     string   `json:"key"`
	Value   string   `json:"value"`
	InForce string   `json:"in_force"`
	Choices []string `json:"choices"`
	Group   string   `json:"group"`
	Blocked []string `json:"blocked,omitempty"`
}

// Settings describes every option, with the value that was chosen and the value that is in force.
func Settings(chosen, inForce options.Options) (list []Setting) {
	for _, option := range options.All {
		list = append(list, Setting{option.Key, option.Word(&chosen), option.Word(&inForce), option.Words(), string(option.Group), blocked(option, chosen)})
	}
	return list
}

// blocked lists the choices of an option that slow hands would override.
func blocked(option options.Option, trial options.Options) (words []string) {
	for _, word := range option.Words() {
		option.Choose(&trial, word)
		if option.Word(new(trial.WithSlowHands())) != word {
			words = append(words, word)
		}
	}
	return words
}
