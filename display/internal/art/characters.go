package art

// Mood is how a computer player feels.
type Mood uint8

// The moods.
const (
	Watchful Mood = iota
	Glad
	Sad
)

// Character is the face of the computer player at a seat, counted from 1.
func Character(seat int, mood Mood) ID { return characters[max(0, seat-1)%len(characters)][mood] }

var characters = func() (all [len(heads)][len(expressions)]ID) {
	visor := []layer{patch(0x141C38, "M35 41L65 41Q78 41 78 54L78 69Q78 82 65 82L35 82Q22 82 22 69L22 54Q22 41 35 41Z")}
	for seat, head := range heads {
		for mood, expression := range expressions {
			all[seat][mood] = define(head, visor, expression)
		}
	}
	return all
}()

func glowing(width float32, path string) layer {
	return layer{path: path, line: width, color: 0x7DF9FF}
}

func wire(path string) layer {
	return layer{path: path, line: 3.5, color: 0xDDE4F2, rim: 2, rimColor: soot}
}

var expressions = [...][]layer{
	Watchful: {pair(glowing(10, "M38 54L38 59")), glowing(4, "M43 72Q50 76 57 72")},
	Glad:     {pair(glowing(5, "M30 58Q37 46 44 58")), patch(0x7DF9FF, "M36 65L64 65C62 82 38 82 36 65Z")},
	Sad:      {pair(glowing(4, "M30 53L43 48")), pair(glowing(8, "M38 60")), glowing(4.5, "M40 76Q50 66 60 76")},
}

// Each head has its own silhouette, and a colour that stands out on the colour of its seat.
var heads = [...][]layer{
	{
		wire("M50 14L50 30"), fur(0xFFD23F, "E50 13 8 8"),
		pair(fur(0x8C9AB8, "M5 50L16 47 16 75 5 72Z")),
		fur(0xDDE4F2, "M30 29L70 29Q87 29 87 46L87 76Q87 93 70 93L30 93Q13 93 13 76L13 46Q13 29 30 29Z"),
	},
	{
		wire("M50 26L41 20 58 14 48 7"),
		pair(fur(0xFFE9B8, "E14 60 9 13")),
		fur(0xFF9A2E, "E50 60 38 35"),
	},
	{
		pair(wire("M38 32Q34 18 23 15")), pair(fur(0xFF6FA0, "E19 14 8 8")),
		fur(0x2FCFC0, "M10 84C6 8 94 8 90 84Q90 93 80 93L20 93Q10 93 10 84Z"),
	},
	{
		fur(0xFFD23F, "M40 30L40 16 33 16 33 7 67 7 67 16 60 16 60 30Z"),
		fur(0xFF93C0, "M26 27L74 27 95 61 74 94 26 94 5 61Z"),
	},
	{
		pair(wire("M50 30L29 7")),
		fur(0xFFD84A, "M6 42L16 42 16 30 84 30 84 42 94 42 94 82 84 82 84 93 16 93 16 82 6 82Z"),
	},
	{
		pair(fur(0xEEF3FB, "M24 44L6 22 6 60 18 74Z")),
		fur(0xFF5A50, "M41 34L50 8 59 34Z"),
		fur(0x4C9BFF, "M50 26C78 26 86 44 86 62C86 86 68 95 50 95C32 95 14 86 14 62C14 44 22 26 50 26Z"),
	},
}
