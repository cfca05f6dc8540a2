// Package export writes what a store holds as CSV for a spreadsheet. Numbers are whole, so that
// they mean the same with a decimal point or a decimal comma.
package export

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"halligalli/firmware/internal/disk/history"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
)

// Kinds lists the kinds of export.
var Kinds = []string{"people", "games", "usage", "tournaments"}

// Write writes one of the Kinds for the store in dir. However slow w is, a running table goes on saving.
func Write(w io.Writer, dir, kind string) error {
	state, err := store.ReadState(dir)
	if err != nil {
		return err
	}
	s := newSheet(w)
	switch kind {
	case "people":
		s.people(state.People)
	case "games":
		err = s.games(store.ReadSummaries(dir), state.People)
	case "usage":
		s.usage(state.Usage)
	case "tournaments":
		var tournaments []saved.Occasion
		tournaments, err = history.Occasions(dir, saved.PastTournament)
		s.tournaments(tournaments)
	default:
		err = fmt.Errorf("there is no export %q, only %s", kind, strings.Join(Kinds, ", "))
	}
	if err != nil {
		return err
	}
	s.Flush()
	return s.Error()
}

// IsExport reports whether the file at path begins with the header of one of the Kinds.
func IsExport(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(256)
	return slices.ContainsFunc([][]any{peopleColumns, gameColumns, usageColumns, tournamentColumns}, func(columns []any) bool {
		var header bytes.Buffer
		s := newSheet(&header)
		s.row(columns...)
		s.Flush()
		return bytes.HasPrefix(start, bytes.TrimSpace(header.Bytes()))
	})
}

// A sheet writes one CSV file. Error returns the first error in writing it.
type sheet struct{ *csv.Writer }

func newSheet(w io.Writer) sheet {
	buffer := bufio.NewWriter(w)
	_, _ = buffer.WriteString("\ufeff") // without it, Excel shows Zoë as ZoÃ«
	s := sheet{csv.NewWriter(buffer)}
	s.UseCRLF = true
	return s
}

// formulaStart matches where a spreadsheet could see a formula begin: at the start of a cell, and after
// a semicolon or a tab, because it may split the line there instead of at the commas.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\p{Z}"]*[-=+@－＝＋＠])`)

// row writes text and numbers, and nil as an empty cell. An apostrophe keeps text from becoming a formula.
func (s sheet) row(values ...any) {
	cells := make([]string, len(values))
	for i, value := range values {
		if value != nil {
			cells[i] = formulaStart.ReplaceAllString(fmt.Sprint(value), "$1'$2")
		}
	}
	_ = s.Write(cells)
}

// ifKnown leaves the cell of a zero empty, so that it does not count in an average.
func ifKnown(number int64) any {
	if number == 0 {
		return nil
	}
	return number
}

// timeIfKnown writes a time as spreadsheets read it.
func timeIfKnown(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.Format(time.DateTime)
}

// oneIf writes yes and no as 1 and 0, which can be summed and need no translation.
func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
