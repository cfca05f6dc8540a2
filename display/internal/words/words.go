// Package words has everything that the screen says, in English and German.
package words

// Language is an index into a Phrase.
type Language int

// The languages.
const (
	English Language = iota
	German
)

// For is the language with that code, or English.
func For(code string) Language {
	if code == "de" {
		return German
	}
	return English
}

// Phrase is one text in each language.
type Phrase [2]string
