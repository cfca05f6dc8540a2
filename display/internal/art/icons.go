package art

const (
	gold     = 0xF5A300
	goldGlow = 0xFFF07A
	goldEdge = 0x5C3400
	steel    = 0x141C38
	hand     = "M44 29L44 66M59 54L59 66M73 59L73 70M23 66L38 84"
	palm     = "M44 64L73 66 73 78 68 90 44 90 40 80Z"
	star     = "M50 8L62 36 92 39 69 59 76 89 50 73 24 89 31 59 8 39 38 36Z"
)

var bell = drawing{layers: []layer{
	{path: "M50 16L50 30", line: 7, color: 0xB9C4D8, rim: 2.6, rimColor: steel},
	{path: "M41 13L59 13", line: 8, color: 0xEEF3FB, rim: 2.6, rimColor: steel},
	{path: "M16 72L84 72 94 84Q95 90 88 90L12 90Q5 90 6 84Z", color: 0xC4202C, glow: 0xFF5F52, light: [3]float32{36, 78, 50}, rim: 2.6, rimColor: steel},
	{path: "M11 70C11 42 28 27 50 27C72 27 89 42 89 70Z", color: gold, glow: goldGlow, light: [3]float32{38, 42, 50}, rim: 2.6, rimColor: goldEdge},
	{path: "M10 71L90 71", line: 5, color: 0xFFD84A, rim: 2.4, rimColor: goldEdge},
	{path: "M23 56Q26 43 38 38M47 35.6L48 35.5", line: 5, color: white, transparency: 20},
}}

var trophy = drawing{layers: []layer{
	{path: "M26 17L9 17C8 36 16 46 32 48M74 17L91 17C92 36 84 46 68 48", line: 6, color: gold, rim: 2.4, rimColor: goldEdge},
	{path: "M45 58L55 58Q54 74 66 80L34 80Q46 74 45 58Z", color: gold, rim: 2.4, rimColor: goldEdge},
	{path: "M28 81L72 81 75 95 25 95Z", color: 0x8A4A1C, rim: 2.4, rimColor: goldEdge},
	{path: "M42 88L58 88", line: 5, color: goldGlow},
	{path: "M23 8L77 8C78 42 68 62 50 62C32 62 22 42 23 8Z", color: gold, glow: goldGlow, light: [3]float32{40, 22, 42}, rim: 2.4, rimColor: goldEdge},
	{path: "M21 8L79 8", line: 5, color: 0xFFE066, rim: 2.4, rimColor: goldEdge},
	{path: "M52 20L56 29 66 30 58.5 36.5 61 46 52 41 43 46 45.5 36.5 38 30 48 29Z", color: 0xD97A00},
	{path: "M30 19Q30 34 35 44", line: 4, color: white, transparency: 30},
}}

var crown = drawing{layers: []layer{
	{path: "M18 84L9 32 32 52 50 20 68 52 91 32 82 84Z", color: gold, glow: goldGlow, light: [3]float32{42, 50, 46}, rim: 4, rimColor: goldEdge},
	{path: "M10 29M50 17M90 29", line: 12, color: goldGlow, rim: 3, rimColor: goldEdge},
	{path: "M50 68", line: 15, color: 0xE8302C},
}}

var warning = drawing{layers: []layer{
	{path: "M50 10L93 87 7 87Z", color: 0xFFD23F, rim: 6, rimColor: steel},
	{path: "M50 40L50 59M50 75", line: 11, color: steel},
}}

var padlock = drawing{layers: []layer{
	{path: "M29 44A50 30 21 20 180 360L71 44", line: 11, color: 0xEEF3FB, rim: 4, rimColor: steel},
	{path: "M19 42L81 42Q91 42 91 52L91 85Q91 95 81 95L19 95Q9 95 9 85L9 52Q9 42 19 42Z", color: gold, glow: goldGlow, light: [3]float32{40, 56, 70}, rim: 4, rimColor: steel},
}}

func line(width float32, path string) layer { return layer{path: path, line: width, color: white} }

// solid is a filled shape whose corners are rounded by growing it.
func solid(grow float32, path string) layer {
	return layer{path: path, color: white, rim: grow, rimColor: white}
}

// Within a filled path, a loop that runs in the opposite direction makes a hole.
var icons = map[ID][]layer{
	Check:     {line(20, "M16 54L40 77 85 25")},
	Cross:     {line(20, "M21 21L79 79M79 21L21 79")},
	Forbidden: {line(9, "E50 50 45 45M19 19L81 81")},
	Robot:     {line(8, "M50 12L50 30M5 52L5 66M95 52L95 66"), line(17, "M50 11"), solid(0, "M28 28L72 28Q88 28 88 44L88 76Q88 92 72 92L28 92Q12 92 12 76L12 44Q12 28 28 28Za34 53 10 10 360 0a66 53 10 10 360 0M33 73L33 81 67 81 67 73Z")},
	Person:    {solid(0, "E50 50 46 46a34 40 6.5 9 360 0a66 40 6.5 9 360 0M26 59C32 88 68 88 74 59Q50 67 26 59Z")},
	Watch:     {line(11, "E50 58 34 34M38 7L62 7M50 8L50 22M50 58L62 43")},
	Bolt:      {solid(3, "M60 5L20 56 46 56 38 95 80 40 53 40Z")},
	Flag:      {line(8, "M12 8L12 94M12 10L92 10 92 66 12 66"), solid(0, "M12 10L39 10 39 38 12 38ZM65 10L92 10 92 38 65 38ZM39 38L65 38 65 66 39 66Z")},
	Arrow:     {line(17, "M11 50L84 50M56 20L87 50 56 80")},
	Star:      {solid(4, star)},
	Tap:       {line(14, hand), solid(7, palm), line(6, "M44 4L44 11M20 14L25 19M68 14L63 19M13 34L21 34")},
	Hold:      {line(14, hand), solid(7, palm), line(7, "a44 30 23 23 130 375")},
	Sliders:   {line(9, "M8 20L92 20M8 50L92 50M8 80L92 80"), line(25, "M32 20M68 50M42 80")},
	Hourglass: {line(10, "M22 8L78 8M22 92L78 92M29 8C29 42 50 40 50 50C50 60 29 58 29 92M71 8C71 42 50 40 50 50C50 60 71 58 71 92"), solid(2, "M50 66L68 90 32 90ZM36 28L64 28 50 46Z")},
	Twice:     {line(14, hand), solid(7, palm), line(6, "a44 28 15 15 190 350a44 28 25 25 200 340")},
	Turn:      {line(12, "a50 52 36 36 -50 220M10 20L30 20 30 40")},
	Pause:     {line(24, "M29 18L29 82M71 18L71 82")},
	Eye:       {line(9, "M6 50Q50 -4 94 50Q50 104 6 50"), line(30, "M50 50")},
	Dice:      {line(9, "M24 9L76 9Q91 9 91 24L91 76Q91 91 76 91L24 91Q9 91 9 76L9 24Q9 9 24 9"), line(17, "M31 31M50 50M69 69M69 31M31 69")},
	Speaker:   {solid(4, "M8 38L26 38 48 17 48 83 26 62 8 62Z"), line(9, "M65 36Q74 50 65 64M78 20Q102 50 78 80")},
	Bulb:      {solid(2, "M38 70C38 58 21 54 21 34C21 -4 79 -4 79 34C79 54 62 58 62 70Z"), line(9, "M39 82L61 82M45 93L55 93")},
	Scales:    {line(8, "M50 10L50 90M30 91L70 91M20 22L80 22M6 58L20 24 34 58M66 58L80 24 94 58"), solid(2, "M4 58L36 58Q20 82 4 58M64 58L96 58Q80 82 64 58")},
	Cards:     {solid(6, "M46 14L86 14 86 74 46 74Z"), line(9, "M26 26L12 29 24 92 60 90")},
	Door:      {line(11, "M52 10L14 10 14 90 52 90M42 50L90 50M72 30L92 50 72 70")},
	Moon:      {solid(2, "M42 8C-8 22 0 94 54 92Q80 90 91 64C52 76 24 44 42 8Z"), line(13, "M74 26")},
	Question:  {line(16, "M27 27C33 2 75 4 75 30C75 48 50 46 50 64M50 89")},
	Globe:     {line(8, "E50 50 43 43M7 50L93 50"), line(8, "E50 50 19 43")},
	Power:     {line(13, "M50 8L50 48a50 55 37 37 -50 230")},
	Chart:     {line(20, "M18 88L18 58M50 88L50 14M82 88L82 38")},
	Phone:     {line(9, "M36 7L64 7Q74 7 74 17L74 83Q74 93 64 93L36 93Q26 93 26 83L26 17Q26 7 36 7M46 78L54 78")},
	Disk:      {solid(0, "M4 4L76 4 96 24 96 96 4 96ZM24 12L24 38 68 38 68 12ZM18 54L18 88 82 88 82 54Z"), solid(0, "M50 12L61 12 61 32 50 32Z")},
	Heart:     {solid(2, "M50 90C20 68 6 52 6 34C6 8 40 2 50 28C60 2 94 8 94 34C94 52 80 68 50 90Z")},
	House:     {line(11, "M7 47L50 9 93 47"), solid(0, "M50 24L82 52 82 92 18 92 18 52ZM50 58C44 45 31 51 33 62Q35 71 50 82Q65 71 67 62C69 51 56 45 50 58Z")},
	Swords:    {solid(1, "M4 4L22 8 76 64 64 76 8 22Z"), solid(1, "M96 4L78 8 24 64 36 76 92 22Z"), line(8, "M58 83L83 58M42 83L17 58M72 72L91 91M28 72L9 91")},
	Cake:      {solid(3, "M12 55L88 55 88 68Q75 79 63 68Q50 79 37 68Q25 79 12 68Z"), solid(3, "M12 86L88 86 88 94 12 94Z"), line(11, "M25 33L25 50M50 33L50 50M75 33L75 50"), solid(0, "E25 13 6 9E50 13 6 9E75 13 6 9")},
	Twins:     {solid(0, "M9 18L39 18Q46 18 46 25L46 75Q46 82 39 82L9 82Q2 82 2 75L2 25Q2 18 9 18Za24 50 11 11 360 0"), solid(0, "M61 18L91 18Q98 18 98 25L98 75Q98 82 91 82L61 82Q54 82 54 75L54 25Q54 18 61 18Za76 50 11 11 360 0")},
	Balloon:   {solid(0, "M50 2C92 2 92 56 50 72C8 56 8 2 50 2Za38 26 6 9 360 0"), solid(1, "M50 68L58 79 42 79Z"), line(5, "M50 79Q42 88 52 96")},
	Back:      {line(17, "M89 50L16 50M44 20L13 50 44 80")},
	People:    {solid(0, "E30 30 17 17E74 38 14 14"), solid(2, "M4 86C4 44 56 44 56 86ZM66 86Q66 70 60 62C76 52 96 62 96 86Z")},
	Up:        {solid(6, "M50 18L88 78 12 78Z")},
	Down:      {solid(6, "M50 82L88 22 12 22Z")},
	Rise:      {line(13, "M9 46L34 78 88 20M56 18L90 18 90 52")},
	Flame:     {solid(1, "M48 4C56 28 84 40 84 64C84 104 16 104 16 64Q16 46 29 33Q31 46 39 48Q36 22 48 4ZM50 60C36 74 38 87 50 87C62 87 64 74 50 60Z")},
	Monitor:   {line(10, "M8 14L92 14 92 68 8 68 8 14M50 68L50 88M30 89L70 89")},
	Plug:      {line(6, "M35 40L35 7 65 7 65 40"), line(7, "M44 20M56 20"), solid(5, "M29 43L71 43 71 66 60 77 40 77 29 66Z"), line(10, "M50 78L50 95")},
}
