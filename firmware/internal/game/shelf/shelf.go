// Package shelf lists the games that a table offers. The screen and both web pages show this one list.
package shelf

import (
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// Boxes returns a box for each of the engine's rule sets, in their order. None is Chosen.
func Boxes() (boxes []viewdata.Box) {
	for _, name := range engine.RuleSets() {
		rules, _ := engine.RuleSet(name, 0) // it returns the rules even though nobody plays them yet
		box := viewdata.Box{Key: name, Rules: rules, Age: rules.Goal.Age(), Minutes: rules.UsualMinutes()}
		switch {
		case rules.Sprint:
			box.Players = 1
		case rules.BellLock:
			box.Players = 2
		}
		boxes = append(boxes, box)
	}
	return boxes
}
