package config

import (
	"fmt"
	"slices"

	"halligalli/firmware/internal/options"
)

// optionKeys are those that players can also change at the table.
func optionKeys(place *options.Options) (keys []key) {
	for _, option := range options.All {
		if option.Config != "" {
			keys = append(keys, key{option.Config, optionValue(option, place)})
		}
	}
	return keys
}

// optionValue takes an option's values as they print. The one that prints as nothing is called auto.
func optionValue(option options.Option, place *options.Options) value {
	var spellings []string
	for _, choice := range option.Choices {
		spellings = append(spellings, fmt.Sprint(choice.Value))
	}
	v := value{
		set: func(raw any) error {
			var typed string
			known := slices.DeleteFunc(slices.Clone(spellings), func(s string) bool { return s == "" })
			if err := word(&typed, known...).set(raw); err != nil {
				return err
			}
			option.Set(place, option.Choices[slices.Index(spellings, typed)].Value)
			return nil
		},
		show: func() string {
			shown := fmt.Sprint(option.Get(place))
			if shown == "true" || shown == "false" {
				return shown
			}
			return quoted(shown)
		},
	}
	if slices.Contains(spellings, "") {
		return unsetBy(options.Auto, v)
	}
	return v
}
