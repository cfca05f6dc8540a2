package display

// sixScripts has a name for each seat.
var sixScripts = [...]string{"민준", "髙橋さくら", "محمد علي", "שָׂרָה", "น้ำผึ้ง", "Nguyễn Thị Hậu"}

// moreScripts has the hardest cases: Han with many strokes, and names that must be shortened.
var moreScripts = [...]string{"陳麗鑫", "Αλέξανδρος", "عبد الرحمن بن عبد العزيز", "欧阳晓曦", "ประสิทธิ์ชัย ศรีสวัสดิ์", "황보빛나래"}

// addScripts adds the scenes that show most names, with names in every script.
func addScripts(all map[string][]exhibit, scores Scores) {
	for i, names := range [...][6]string{sixScripts, moreScripts} {
		add := func(name string, v View) {
			v = v.named(func(i int) string { return names[i%len(names)] })
			all["scripts"] = append(all["scripts"], exhibit{[...]string{"six-scripts-", "more-scripts-"}[i] + name, v})
		}
		table := playing("123456")
		add("lobby", table.in(Lobby))
		add("play", table)
		add("result", table.in(Result).with(func(v *View) { v.Seats[2*i].Winner, v.Scores, v.Game.Ended = true, scores, "last-bell" }))
		add("standings", View{Scene: Standings, Scores: scores})
	}
}
