package art

import "halligalli/engine"

func init() {
	figures[engine.Elephant] = always(elephant)
	figures[engine.Monkey] = always(monkey)
	figures[engine.Pig] = always(pig)
}

// Paw is the icon of Extreme.
var Paw = define([]layer{solid(0, "M50 48C66 48 70 62 80 72C90 92 66 94 50 87C34 94 10 92 20 72C30 62 34 48 50 48Z"), solid(0, "E13 46 11 14E36 22 12 16E64 22 12 16E87 46 11 14")})

// The three animals differ in outline and in lightness.

var elephant = define(backdrop(0xD5ECFF), []layer{
	pair(outlined(0x8794B4, "M36 24C24 8 3 14 3 38C3 58 14 74 26 70Q34 66 37 56Z")),
	pair(patch(0xF2B4C6, "M31 28C22 17 9 22 9 39C9 53 16 65 24 63Q29 58 31 50Z")),
	pair(outlined(cream, "M37 60Q36 72 28 79Q42 78 45 64Z")),
	outlined(0xA3AFCB, "M50 15C66 15 73 28 72 42C71 54 65 61 59 64C58 74 58 82 63 83C67 83 68 79 68 75L78 76C79 88 72 95 62 95C46 95 42 82 41 64C35 61 29 54 28 42C27 28 34 15 50 15Z"),
	{path: "M45 58Q50 60 55 58M45.5 65Q50 67 55 65M46.5 72Q50.5 74 55 72M48.5 80Q52 81 55.5 79", line: 1.4, color: 0x5A6688},
	pair(patch(0xF2B4C6, "E35.5 50 4.2 3.2")),
	pair(pen(1.5, "M36 30Q40 26.5 45 29")),
	pen(1.4, "M50 15L50 9M46 15.5L44 10.5M54 15.5L56 10.5"),
}, pose{41, 39, 0.12, 0}.of(eye...), pose{59, 39, 0.12, 0}.of(eye...))

var monkey = define(backdrop(0xDDF3C8), []layer{
	{path: "M66 90C86 94 95 82 89 75Q83 71 81 78", line: 4, color: 0x6B3A18, rim: 1.5, rimColor: soot},
	outlined(0x6B3A18, "M27 96C27 78 36 70 50 70C64 70 73 78 73 96Z"),
	patch(0xF5CE9E, "M38 96C38 78 62 78 62 96Z"),
	pair(outlined(0x6B3A18, "E16 44 12.5 13")),
	pair(patch(0xF5CE9E, "E16 44 7.5 8")),
	outlined(0x6B3A18, "E50 45 30 30M42 18Q42 8 49 5Q48 11 51 13Q54 7 61 7Q57 12 58 18Z"),
	patch(0xF5CE9E, "E40 39 12 13.5E60 39 12 13.5E50 58 23 15.5"),
	outlined(0x8E1230, "M36 58Q50 62 64 58C60 72 40 72 36 58Z"),
	patch(white, "M37.5 58.6Q50 62 62.5 58.6L60.5 62Q50 65 39.5 62Z"),
	pair(pen(2.4, "M46.5 51L47.3 52.3")),
}, pose{41, 39.5, 0.125, 0}.of(eye...), pose{59, 39.5, 0.125, 0}.of(eye...))

var pig = define(backdrop(0xFFF0B8), []layer{
	pair(outlined(0xFFB8CA, "M31 78L31 94 43 94 43 80Z")),
	pair(patch(0x8A4058, "M31 90L43 90 43 94 31 94Z")),
	outlined(0xFFB8CA, "E50 52 38 34"),
	pair(outlined(0xF57FA2, "M37 21Q25 6 9 10Q6 27 16 38Q30 34 37 21Z")),
	pair(patch(0xFF93AE, "E24 59 6.5 5")),
	outlined(0x8E1230, "M39 72Q50 75 61 72C57 83 43 83 39 72Z"),
	outlined(0xF57FA2, "E50 59 17 12"),
	pair(patch(0x6E1F3C, "E43.5 59 3 4.8")),
	pair(pen(1.5, "M35 31.5Q39 28.5 44 31")),
}, pose{39, 40.5, 0.125, 0}.of(eye...), pose{61, 40.5, 0.125, 0}.of(eye...))
