package options

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"halligalli/firmware/internal/format/saved"
)

// Choices lays what people choose at the table over the config.
type Choices struct {
	configured, chosen Options
	// flagRules come from --rules. They replace the chosen rules without being stored.
	flagRules string
	// groupRules and groupForFamily last for one group's rematches, and are not stored either.
	groupRules     string
	groupForFamily bool
	// storedChosen and storedConfigured are nil until somebody makes a choice.
	storedChosen, storedConfigured saved.Options
}

// NewChoices continues from the two values that Stored returned in an earlier run. A stored choice is dropped
// if the config has changed that option since, or if its value is invalid.
func NewChoices(configured Options, flagRules string, storedChosen, storedConfigured saved.Options) *Choices {
	c := &Choices{configured: configured, chosen: configured, flagRules: flagRules}
	if storedConfigured == nil {
		return c
	}
	for _, option := range All {
		then := storedConfigured[option.Stored]
		choice := storedChosen[option.Stored]
		if sameValue(then, encode(option.Get(&configured))) && !bytes.Equal(choice, then) {
			option.setEncoded(&c.chosen, choice)
		}
	}
	c.store()
	return c
}

// sameValue compares a stored value with today's. Earlier releases stored an unset switch as false, and an
// unset language as English.
func sameValue(stored, today json.RawMessage) bool {
	return bytes.Equal(stored, today) || string(stored) == "false" && string(today) == "null" ||
		string(stored) == `"en"` && string(today) == `""`
}

func (d Option) setEncoded(o *Options, encoded json.RawMessage) {
	for _, choice := range d.Choices {
		if bytes.Equal(encoded, encode(choice.Value)) {
			d.Set(o, choice.Value)
		}
	}
}

// Current returns the options in force.
func (c *Choices) Current() Options {
	current := c.chosen
	current.Rules = cmp.Or(c.groupRules, c.flagRules, c.chosen.Rules)
	current.ForFamily = current.ForFamily || c.groupForFamily
	return current.WithSlowHands()
}

// Hold returns how long a hold takes now.
func (c *Choices) Hold() Hold { return c.Current().Hold }

// Choose sets the option with that Key to the choice with that Word.
func (c *Choices) Choose(key, word string) error {
	option, found := Find(key)
	if !found {
		return fmt.Errorf("there is no option %.20q", key)
	}
	if !option.Choose(&c.chosen, word) {
		return fmt.Errorf("%s cannot be %.20q: use one of %s", key, word, strings.Join(option.Words(), ", "))
	}
	switch key {
	case "rules":
		c.flagRules = ""
		c.groupRules = ""
	case "for-family":
		c.groupForFamily = false
	}
	c.store()
	return nil
}

// Reset gives the option with that Key its configured value again.
func (c *Choices) Reset(key string) {
	if option, found := Find(key); found {
		option.Set(&c.chosen, option.Get(&c.configured))
		c.store()
	}
}

// ResetHeadStarts gives every seat its configured head start again.
func (c *Choices) ResetHeadStarts() {
	if c.chosen.HeadStarts != c.configured.HeadStarts {
		c.chosen.HeadStarts = c.configured.HeadStarts
		c.store()
	}
}

// SetGroupRules replaces the rules until ForgetGroup.
func (c *Choices) SetGroupRules(name string) { c.groupRules = name }

// SetGroupForFamily switches ForFamily on until ForgetGroup.
func (c *Choices) SetGroupForFamily() { c.groupForFamily = true }

// ForgetGroup goes back to the chosen options.
func (c *Choices) ForgetGroup() {
	c.groupRules = ""
	c.groupForFamily = false
}

// Stored returns the choices, and the config that they were made over.
func (c *Choices) Stored() (chosen, configured saved.Options) {
	return c.storedChosen, c.storedConfigured
}

func (c *Choices) store() {
	c.storedChosen = c.chosen.encode()
	c.storedConfigured = c.configured.encode()
}

func (o Options) encode() saved.Options {
	stored := saved.Options{}
	for _, option := range All {
		stored[option.Stored] = encode(option.Get(&o))
	}
	return stored
}

func encode(value any) json.RawMessage {
	text, _ := json.Marshal(value) // no option's type can fail
	return text
}
