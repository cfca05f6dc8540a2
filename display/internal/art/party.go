package art

import "halligalli/engine"

func init() {
	figures[engine.Musician] = musician
	figures[engine.SingingPlum] = always(singingPlum)
}

// Note is the icon of Party.
var Note = define([]layer{line(9, "M34 78L34 20M84 68L84 10"), solid(4, "M34 18L84 8 84 22 34 32Z"), solid(0, "E21 80 17 14E71 70 17 14")})

// No instrument is red, yellow or green, because those are the colours of the musicians.
var instruments = [...][]layer{
	engine.Drums: {
		{path: "M16 8L44 36M86 8L58 36", line: 5, color: 0xE8C08A, rim: 2.4, rimColor: soot},
		fur(0x2456D6, "M9 46L91 46 91 80C91 99 9 99 9 80Z"),
		{path: "M12 56L25 86 38 62 50 90 62 62 75 86 88 56", line: 3.6, color: white},
		{path: "M9 79C12 98 88 98 91 79", line: 5, color: 0xC9D2E4, rim: 2, rimColor: soot},
		fur(white, "E50 46 41 14"),
		{path: "M34 26L44 38M68 26L58 38", line: 5, color: 0xE8C08A, rim: 2.4, rimColor: soot},
	},
	engine.Guitar: {
		fur(0x9A5420, "M55 47C52 33 34 32 30 46C28 52 22 52 16 55C0 64 4 80 13 88C22 97 38 99 46 84C49 78 49 73 55 71C68 66 66 51 55 47Z"),
		{path: "M45 56L82 19", line: 8, color: 0x3A2414, rim: 2, rimColor: soot},
		{path: "M81 20L90 11", line: 13, color: 0x9A5420, rim: 2.4, rimColor: soot},
		{path: "E41 60 8 8", color: soot, rim: 2.4, rimColor: cream},
		pen(6, "M18 71L30 83"),
		{path: "M23 75L86 12M26 78L89 15", line: 1.1, color: cream},
	},
	engine.Sax: {
		pen(6, "M6 14L18 10"),
		{path: "M19 10Q36 4 38 22", line: 7, color: 0xC3CCDE, rim: 3, rimColor: soot},
		fur(0xC3CCDE, "M33 22L44 21 48 70C49 78 60 78 61 69Q62 56 57 43L93 55Q81 62 80 74C76 104 27 103 28 70Z"),
		{path: "M35 62Q32 84 48 88", line: 3.4, color: white},
		fur(0x59627E, "M57 42C62 32 98 45 94 55C90 63 54 52 57 42Z"),
		{path: "M42 31M43 43M44 55", line: 8, color: white, rim: 2.2, rimColor: soot},
	},
}

// instrumentIDs has each instrument alone, and where a musician holds it.
var instrumentIDs = func() (all [len(instruments)]struct{ alone, held ID }) {
	for i, layers := range instruments {
		all[i].alone = define(layers)
		all[i].held = define(pose{73, 72, 0.53, 0}.of(layers...), pose{88, 17, 0.2, 8}.of(note...))
	}
	return all
}()

var note = []layer{patch(soot, "E22 80 19 15E72 70 19 15"), patch(soot, "M31 80L31 14 91 2 91 70 81 70 81 26 41 34 41 80Z")}

// smile is a musician's face. It fills the square, so it needs a pose.
var smile = []layer{
	pair(layer{path: "E30 32 17 21", color: white, rim: 4, rimColor: soot}),
	patch(soot, "E34 36 9.5 12E74 36 9.5 12"),
	{path: "M26 66Q50 74 74 66C68 96 32 96 26 66Z", color: white, rim: 4.5, rimColor: soot},
}

// musicians has each fruit in each colour, with a face and legs.
var musicians = func() (all [len(silhouettes)][len(dyes)]ID) {
	faces := map[engine.Fruit]pose{
		engine.Banana: {37, 54, 0.24, -14}, engine.Lemon: {37, 37, 0.29, -12}, engine.Strawberry: {37, 43, 0.28, 0},
	}
	legs := []layer{pen(2.4, "M29 52L23 89M36 56L36 89"), patch(soot, "E19.5 90.5 6.5 3.6E36.5 90.5 6.5 3.6")}
	for _, fruit := range [...]engine.Fruit{engine.Banana, engine.Lemon, engine.Strawberry} {
		for colour := engine.Red; colour <= engine.Green; colour++ {
			body := pose{37, 38, 0.73, 0}.of(silhouettes[fruit].in(dyes[colour])...)
			all[fruit][colour] = define(legs, body, faces[fruit].of(smile...))
		}
	}
	return all
}()

var singingPlum = define(backdrop(0xF0E0FF), []layer{
	pen(2.4, "M39 74L37 92M53 74L55 92M18 56Q8 54 7 42M72 62Q80 70 83 64"),
	patch(soot, "E33.5 93 6.5 3.6E58.5 93 6.5 3.6E7 40 3.6 3.6"),
}, pose{46, 43, 0.8, 0}.of(
	layer{path: "E50 60 37 36", color: 0x6A32BE, rim: 2, rimColor: soot},
	layer{path: "M50 24Q50 13 43 7", line: 4, color: 0x7A4A1C, rim: 1.6, rimColor: soot},
	layer{path: "M52 19C55 4 73 2 86 8C80 23 64 27 52 19Z", color: 0x3FB53F, rim: 2, rimColor: soot},
	layer{path: "M36 33Q26 38 22 48", line: 4.5, color: white, transparency: 90},
), []layer{
	{path: "a36 46 5.5 5.5 190 350a56 46 5.5 5.5 190 350", line: 2.6, color: white},
	{path: "E46 62 9.5 11", color: 0x4A0620, rim: 1.8, rimColor: white},
	patch(0xFF7C92, "E46 68 6 4.2"),
	pen(5, "M77 57L87 73"),
	outlined(0xC3CCDE, "E74 52 7 7"),
	pen(0.9, "M68 50L76 46M69 55L80 50M73 58L80 55"),
}, pose{87, 27, 0.2, 10}.of(note...), pose{14, 15, 0.18, -12}.of(note...))

func musician(card engine.Card) Picture {
	return Picture{musicians[card.Fruit][card.Colour], instrumentIDs[card.Instrument].held}
}

// Instrument is the drawing of an instrument alone.
func Instrument(instrument engine.Instrument) ID { return instrumentIDs[instrument].alone }
