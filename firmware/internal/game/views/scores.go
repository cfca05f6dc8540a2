package views

import (
	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

const rowsPerPage = len(viewdata.Scores{}.Standings)

// Pages returns how many pages a list of that many players takes. An empty list takes one.
func Pages(rows int) int { return max((rows+rowsPerPage-1)/rowsPerPage, 1) }

// pageOf returns the rows on a page, and sets how many come before and after them.
func pageOf[Row any](rows []Row, page int, scores *viewdata.Scores) []Row {
	scores.Above = min(page, Pages(len(rows))-1) * rowsPerPage
	end := min(scores.Above+rowsPerPage, len(rows))
	scores.Below = len(rows) - end
	return rows[scores.Above:end]
}

// Records returns one edition's records of all time.
func Records(s *session.Session, goal engine.Goal) viewdata.Scores {
	records := s.Records.Of(goal).Ever()
	scores := Quickest(records.Quickest)
	scores.Games = records.Games
	if records.MostFives != nil {
		scores.MostFives = Record(*records.MostFives)
	}
	if s.Policy.Nicknames {
		scores.List = viewdata.AllTime
	}
	return scores
}

// Standings returns one page of the evening's standings. Pages count from 0.
func Standings(s *session.Session, page int) (scores viewdata.Scores) {
	standings := s.Evening.Standings()
	for i, standing := range pageOf(standings, page, &scores) {
		row := Score(standing.Who)
		row.Count = standing.Wins
		if standing.Wins > 0 {
			row.Place = standings.Place(scores.Above + i)
		}
		scores.Standings[i] = row
	}
	return scores
}

// Quickest returns a list of the quickest reactions.
func Quickest(records []saved.Record) (scores viewdata.Scores) {
	for i := range min(len(records), len(scores.Quickest)) {
		scores.Quickest[i] = Record(records[i])
	}
	return scores
}

// TodaysList names the day's list of records. A table that does not know the date cannot say "today".
func TodaysList(s *session.Session) viewdata.RecordList {
	if s.Time().IsZero() {
		return viewdata.SinceStart
	}
	return viewdata.Today
}

// Ranking returns one page of the tournament's ranking. Pages count from 0.
func Ranking(s *session.Session, page int) viewdata.Scores {
	scores := viewdata.Scores{Tournament: true}
	for i, standing := range pageOf(s.Tournaments.Current().Ranking(), page, &scores) {
		row := Entrant(s, standing.Person)
		row.Count = standing.Points
		row.Place = standing.Place
		row.TieBreak = viewdata.TieBreak(standing.TieBreak)
		row.Finalist = standing.Finalist
		row.Left = standing.Left
		scores.Standings[i] = row
	}
	return scores
}

// Entrant describes a person for a list. The person 0 is somebody who has been deleted.
func Entrant(s *session.Session, id int64) viewdata.Score {
	person, err := s.People.Find(id)
	// A list ends at the first row without a Seat, so an entrant gets one although it is not shown.
	return viewdata.Score{Seat: 1, Player: viewdata.Player(seating.Human), Name: person.Name, Picture: person.Picture, Deleted: err != nil}
}

// Score describes a player for a list.
func Score(who saved.Who) viewdata.Score {
	return viewdata.Score{Seat: who.Seat, Player: viewdata.Player(who.Player), Name: who.Name, Picture: who.Picture}
}

// Record describes a record for a list.
func Record(record saved.Record) viewdata.Score {
	score := Score(record.Who)
	score.Nickname = record.Nickname
	score.Count = record.Fives
	score.Time = record.Reaction.Duration()
	return score
}
