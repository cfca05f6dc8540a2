package art

import "halligalli/engine"

func init() {
	figures[engine.HappyClown] = happyClown
	figures[engine.SadClown] = sadClown
}

// A costume is one of the nine colours of clown. Each has its own emblem and hat too.
type costume struct {
	color, pale uint32
	// emblem fills the square. hat and its trim sit on the clown's head.
	emblem, hat, trim string
}

var costumes = [engine.ClownColours]costume{
	{
		0xE0202C, 0xFFD2CE, "M50 92C-18 46 16 -12 50 28C84 -12 118 46 50 92Z",
		"M33 35L50 8 67 35Q50 30 33 35ZE50 8 4.5 4.5", "M42 22L56 19M37 30L61 26",
	},
	{
		0xFFD21F, 0xFFF4B8, "M50 4L64 34 96 38 72 61 79 93 50 77 21 93 28 61 4 38 36 34Z",
		"M34 35L30 11 41 21 50 5 59 21 70 11 66 35Q50 30 34 35Z", "M41 27M50 25M59 27",
	},
	{
		0x1E9E3E, 0xCDF0C8, "M35 7L65 7 65 35 93 35 93 65 65 65 65 93 35 93 35 65 7 65 7 35 35 35Z",
		"M27 35L27 30 35 29C33 4 67 4 65 29L73 30 73 35Q50 31 27 35Z", "M37 27L63 27",
	},
	{
		0x1C3FC4, 0xCFDAFF, "M12 12L88 12 88 88 12 88Z",
		"M28 35L28 30 38 29 35 5 65 5 62 29 72 30 72 35Q50 31 28 35Z", "M39.5 25L60.5 25",
	},
	{
		0xFF8514, 0xFFE2BE, "M50 8L95 88 5 88Z",
		"M33 35L39 12 61 12 67 35Q50 30 33 35Z", "M50 13Q58 15 59 24M59 25L59 27",
	},
	{
		0x7A2FB8, 0xE6D2F8, "M58 6C-8 8 -8 92 58 94Q76 93 88 80C36 80 36 20 88 20Q76 7 58 6Z",
		"M35 35Q38 22 29 21Q38 9 46 22Q44 10 50 4Q56 10 54 22Q62 9 71 21Q62 22 65 35Q50 30 35 35Z", "M39 30Q50 26 61 30",
	},
	{
		0xFF8FC4, 0xFFE0F0, "M50 3L88 50 50 97 12 50Z",
		"M50 26L30 11Q26 24 32 36ZM50 26L68 36Q74 24 70 11ZE50 27 6 6", "M34 20M35 29M66 20M65 29",
	},
	{
		0x4FD0F0, 0xD5F5FF, "E50 50 43 43",
		"M31 36C30 9 70 9 69 36Q50 30 31 36ZE50 10 6 6", "M35 30Q50 25 65 30",
	},
	{
		0x3C3A44, 0xDCDCE2, "M66 3L14 58 44 58 34 97 86 40 56 40Z",
		"M26 30L37 26 50 7 63 26 74 30 67 36Q50 31 33 36Z", "M37 29L63 29M50 18",
	},
}

// clownIDs has the drawings of one costume.
type clownIDs struct{ body, hat, emblem ID }

var clowns = func() (all [engine.ClownColours]clownIDs) {
	for i, c := range costumes {
		emblem := layer{path: c.emblem, color: c.color, rim: 3, rimColor: soot}
		all[i].emblem = define([]layer{emblem})
		emblem.rim = 5
		all[i].body = define(backdrop(c.pale), c.body(), pose{14, 14, 0.25, 0}.of(emblem), pose{86, 14, 0.25, 0}.of(emblem))
		all[i].hat = define([]layer{outlined(c.color, c.hat), {path: c.trim, line: 3, color: white}})
	}
	return all
}()

// outlined is a shape with a fine outline, for drawings that fill a card.
func outlined(color uint32, path string) layer {
	return layer{path: path, color: color, rim: 1.5, rimColor: soot}
}

// body is the clown's hair, shoulders and ruff.
func (c costume) body() []layer {
	return []layer{
		pair(outlined(c.color, "E27 41 10 10E17 50 10 10E20 62 9.5 9.5E29 60 10 10")),
		pair(layer{path: "a18 50 5 5 150 270a27 41 5 5 190 290a21 62 4.5 4.5 100 200", line: 1.3, color: white, transparency: 110}),
		outlined(c.color, "M15 97C16 82 30 76 50 76C70 76 84 82 85 97Z"),
		outlined(white, "E30 78 7 6E39 83 7 6.5E50 85 7 6.5E61 83 7 6.5E70 78 7 6E50 76 20 8"),
		pair(pen(1.1, "M39 77L34 82M46 80L44.5 87")),
	}
}

const clownSkin = 0xFFE3C6

var happyFace = define([]layer{
	outlined(clownSkin, "E50 55 23 25"),
	pair(patch(0xFFAFA8, "E33.5 58 4.5 4")),
	patch(white, "M32 63C32 57 40 60 50 60C60 60 68 57 68 63C66 83 34 83 32 63Z"),
	outlined(0x8E1230, "M36 63Q50 66 64 63C61 78 39 78 36 63Z"),
	patch(0xFF7C92, "E50 72 6 2.3"),
	pair(pen(1.5, "M36.5 40.5Q41 36.5 45 39.5")),
	pair(patch(soot, "E41.5 47 3.3 4.5")),
	patch(white, "E40.5 45.2 1.3 1.5E57.5 45.2 1.3 1.5"),
}, clownNose)

// sadFace is blue and bald, with closed eyes and tears.
var sadFace = define([]layer{
	pen(1.6, "M50 30Q48 22 52 18M45 31Q42 25 38 24M55 31Q59 25 63 25"),
	outlined(0xAFC6E8, "E50 55 23 25"),
	pair(pen(2, "M35 43Q41 42 45.5 37M36 48Q41 52.5 46 48")),
	{path: "M41.5 72.5Q50 62 58.5 72.5", line: 7, color: white},
	pen(3.4, "M41.5 72.5Q50 62 58.5 72.5"),
	pair(layer{path: "M35 52Q43 64 35 65Q27 64 35 52Z", color: 0xE8F8FF, rim: 0.9, rimColor: 0x10408C}),
}, clownNose)

var clownNose = []layer{
	{path: "E50 56 5.4 5.2", color: 0xE0202C, rim: 1.1, rimColor: soot},
	patch(white, "E48.2 54.2 1.5 1.3"),
}

func happyClown(card engine.Card) Picture {
	clown := clowns[card.Colour-1]
	return Picture{clown.body, happyFace, clown.hat}
}

func sadClown(card engine.Card) Picture { return Picture{clowns[card.Colour-1].body, sadFace} }

// Emblem is the shape that the clowns of a colour have on their cards.
func Emblem(colour engine.Colour) ID { return clowns[colour-1].emblem }
