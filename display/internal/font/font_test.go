package font

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"halligalli/display/internal/vec"
	"halligalli/display/words"
)

// promised is every letter of Latin-1 and Latin Extended-A, every accented Latin letter, Greek with
// its breathings, and the Cyrillic of the Slavic and Central Asian languages.
func promised() []rune {
	all := []rune("ƏəƐɛƆɔƁɓƊɗƉɖƘƙƝɲƷʒẞʻʼҐґҒғҚқҠҡҢңҲҳҖҗҶҷҘҙҪҫӨөҮүҰұҺһӘәӔӕӀ")
	for _, block := range [][2]rune{{0xC0, 0x17F}, {0x386, 0x3CE}, {0x400, 0x45F}, {0x180, 0x24F}, {0x4C1, 0x4F9}, {0x1E00, 0x1FFC}} {
		whole := block[1] <= 0x45F && block[0] != 0x180
		for r := block[0]; r <= block[1]; r++ {
			if unicode.IsLetter(r) && (whole || !norm.NFD.IsNormalString(string(r))) {
				all = append(all, r)
			}
		}
	}
	return all
}

func TestLatinGreekAndCyrillicAreDrawn(t *testing.T) {
	text := string(promised())
	assert.Empty(t, string(Missing(text)))
	assert.Empty(t, string(Missing(norm.NFD.String(text))))
}

func TestEveryPhraseCanBeDrawn(t *testing.T) {
	for _, code := range words.Codes() {
		for id, forms := range words.For(code).Phrases() {
			for _, text := range forms {
				assert.Empty(t, string(Missing(text)), "%s in %s", id, code)
			}
		}
	}
}

func TestNamesInEveryScriptAreDrawn(t *testing.T) {
	for _, name := range []string{
		"小明 王喆 刘䶮 张玥 李堃 赵赟 吴昳 陈珺", "陳麗鑫 黃彣 許瀞 張凱翔 游錫堃", "金旻奭 李玟",
		"髙橋 山﨑 𠮷田 渡邊 渡邉 齋藤 濵田 德永 栁 凜 凛 琉 莉 颯 昊 煌 \ufa19田 大\ufa10 葛\U000e0100城 佐々木 さくら ヴィクトル ｻﾄｳ ｼﾞﾛｳ",
		"محمد عَلِيّ ﷲ", "پژمان گلچهره علی\u200cرضا ۱۲", "ٹیپو ڈار بڑے نُوں ہما بھٹی", "שָׂרָה ג׳ורג׳ בן־דוד", "น้ำผึ้ง ฤๅษี ประสิทธิ์", "♥ ★ ♪ € ₩ «\u00a0»\u202f„“‚’ ¿¡ œ ĳ",
	} {
		for _, text := range []string{name, norm.NFD.String(name)} {
			assert.Empty(t, string(Missing(text)))
			for c := range Chars(text, Japanese) {
				assert.False(t, slices.ContainsFunc(shapeOf(c).glyphs, func(g placed) bool { return g.glyph == 0 }), "%c", c.Rune)
			}
		}
	}
}

func TestEveryHangulSyllableHasInk(t *testing.T) {
	for r := '가'; r <= '힣'; r++ {
		s := newShape(Char{Rune: r})
		require.True(t, s.face == hangul && !s.blank, "%c", r)
	}
}

func TestMissingNamesEachStrangeCharacterOnce(t *testing.T) {
	for text, want := range map[string]string{
		"Éva 李明": "", "अमअ": "अम", "Max 🍌": "🍌", "Ann ♥\ufe0f": "", "Lise\u00adlotte & Co": "", "Ọ\u0300ṣun": "", "a\u20d7": "\u20d7",
	} {
		assert.Equal(t, want, string(Missing(text)), text)
	}
}

func charsIn(text string) []Char { return slices.Collect(Chars(text, Chinese)) }

func TestDecomposedTextLooksLikeComposedText(t *testing.T) {
	for _, name := range []string{"Nguyễn Thị Hậu", "민준", "がぱ", "Ἀθηνᾶ", "Йосип", "أحمد آل", "Ọ\u0300ṣun"} {
		assert.Equal(t, charsIn(name), charsIn(norm.NFD.String(name)), name)
	}
}

func TestHanTakesTheFormOfTheLanguageOrOfTheKanaBesideIt(t *testing.T) {
	drawn := func(text, language string) any {
		return Shapes(slices.Collect(Chars(text, FormFor(language)))[0], 40, 0)
	}
	assert.NotEqual(t, drawn("直", "zh"), drawn("直", "ja"))
	assert.Equal(t, drawn("直", "ja"), drawn("直み", "en"))
	assert.NotEqual(t, drawn("神", "ja"), drawn("\ufa19", "ja"), "the old form is another name")
}

// The expected glyphs and positions are from HarfBuzz 6.0: hb-shape --no-glyph-names --no-clusters --ned --remove-default-ignorables FONT TEXT
func TestWordsAreShapedAsHarfBuzzShapesThem(t *testing.T) {
	for word, want := range map[string]string{
		"محمد":         "105|435@571,0|235@1195,0|434@1849,0",
		"عَلِيّ":       "617@57,-244|753|347@825,-2|386@800,0|163@1256,38|8@1144,0",
		"عبدالله":      "284|386@556,0|385@900,0|27@1197,0|105@1470,0|63@2041,0|8@2425,0",
		"علاء":         "273|413@470,0|8@1151,0",
		"پژمان":        "458|28@741,0|434@1059,0|321@1601,0|503@2051,0",
		"علی\u200cرضا": "28|96@318,0|525@1292,0|757@1701,0|386@2501,0|8@2845,0",
		"بھٹی":         "757|709@800,0|291@1184,0|62@1755,0",
		"שָׂרָה":       "33|57@905,0|63@658,0|57@1425,0|77@1224,0|69@1185,0",
		"יִצְחָק":      "59|57@843,0|35@654,0|68@1502,0|84@1341,0|36@2030,0|105@1933,0",
		"น้ำผึ้ง":      "64|52@646,0|43@616,0|79@646,0|71@1081,0|92@1763,0|43@1761,0|51@1763,0",
		"ประสิทธิ์":    "73|74@635,0|78@1153,0|103@1511,0|85@2119,0|110@2113,0|113@2757,0|85@3333,0|107@3333,-59",
		"ปิ่น":         "73|86@635,0|38@447,-59|64@635,0",
		"ญู":           "127|96@909,0",
		"ẹ\u0301":      "778|418@287,0",
		"Ọ\u0300":      "797|935@397,0",
		"ɔ\u0303":      "480|1301@531,0",
	} {
		chars := charsIn(word)
		require.Len(t, chars, 1, word)
		var got []string
		for _, g := range shapeOf(chars[0]).glyphs {
			got = append(got, fmt.Sprintf("%d@%d,%d", g.glyph, floor(g.at.X*1000+0.5), floor(g.at.Y*1000+0.5)))
		}
		assert.Equal(t, want, strings.ReplaceAll(strings.Join(got, "|"), "@0,0", ""), word)
	}
}

func TestRightToLeftTextIsOrderedAsItIsRead(t *testing.T) {
	isolated := func(name string) string { return IsolateStart + name + IsolateEnd }
	// Each word in Hebrew or Arabic is one Char, and stands here as its first letter.
	for text, want := range map[string]string{
		"דוד לוי":                                      "ל ד",
		"דוד 12":                                       "12 ד",
		"דוד (לוי)":                                    "(ל) ד",
		"דוד…":                                         "…ד",
		"محمد ١٢":                                      "١ م",
		"Ann דוד לוי 12 Ben":                           "Ann 12 ל ד Ben",
		isolated("דוד לוי") + " 12 cards":              "ל ד 12 cards",
		"1. " + isolated("علي 2") + ": 3 s":            "1. 2 ع: 3 s",
		isolated("דוד Ben") + " wins":                  "Ben ד wins",
		isolated("Ben דוד") + " 3 wins":                "Ben ד 3 wins",
		isolated("דוד") + ", " + isolated("علي") + "!": "ד, ع!",
	} {
		var got []rune
		for _, c := range charsIn(text) {
			got = append(got, c.Rune)
		}
		assert.Equal(t, want, string(got), "%+q", text)
	}
}

func TestATextIsCutOnlyBetweenGraphemes(t *testing.T) {
	for _, want := range []string{"Z|o|ë", "ẹ\u0301|x", "น้ำ|ผึ้|ง", "שָׂ|רָ|ה", "𠮷|葛\U000e0100|城", "\u1106\u1175\u11ab|준", "\xff|e\u0301"} {
		text := strings.ReplaceAll(want, "|", "")
		var got []byte
		for i := range len(text) {
			if i > 0 && CanCut(text, i) {
				got = append(got, '|')
			}
			got = append(got, text[i])
		}
		assert.Equal(t, want, string(got))
	}
}

func TestALineEndsOnlyWhereItsLanguageAllows(t *testing.T) {
	for _, want := range []string{
		"Marie-|Thérèse |gagne\u00a0!", "同|じ|果|物|が|5個|で、|ベ|ル！", "「ファ|ミ|リー」|を|チェッ|ク。", "按|铃，|（快）|OK|吧…", "종을 |치세요!",
	} {
		var got []string
		for text := strings.ReplaceAll(want, "|", ""); text != ""; text = text[len(FirstWord(text)):] {
			got = append(got, FirstWord(text))
		}
		assert.Equal(t, want, strings.Join(got, "|"))
	}
}

func TestAllDigitsAreEquallyWide(t *testing.T) {
	for size := 5; size < 100; size++ {
		for digit := '1'; digit <= '9'; digit++ {
			require.Equal(t, Advance('0', size), Advance(digit, size))
		}
	}
}

func leavesBox(c Char, size int) bool {
	box := Box(c, size, 0).Size()
	shape := Shapes(c, size, 0)[0]
	reach := shape.Stroke/2 - 0.1
	return slices.ContainsFunc(slices.Concat(shape.Path...), func(p vec.Point) bool {
		return !(p.X >= reach && p.Y >= reach && p.X+reach <= float32(box.X) && p.Y+reach <= float32(box.Y))
	})
}

func TestNoLetterLeavesItsBox(t *testing.T) {
	for _, size := range []int{6, 13, 40} {
		for _, c := range charsIn(string(promised()) + "0123456789jf_(李鑫一丨😀…−’♥빛 Ẹ\u0301 عَلِيّ שָׂרָה น้ำผึ้ง") {
			assert.False(t, leavesBox(c, size), "%c at %d", c.Rune, size)
		}
	}
}

func TestAnyTextCanBeDrawn(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "5"))
	runes := rapid.OneOf(rapid.RuneFrom([]rune("a 1(\n\u2068\u2069\u200d\u202eー"), unicode.Arabic, unicode.Hebrew, unicode.Thai, unicode.Mn, unicode.Hangul), rapid.Rune())
	rapid.Check(t, func(t *rapid.T) {
		for _, c := range charsIn(rapid.StringOfN(runes, 0, 24, -1).Draw(t, "text")) {
			require.False(t, !c.Blank() && leavesBox(c, 12), "%U", c.Rune)
		}
	})
}

func TestARuneThatNoFontHasStillShows(t *testing.T) {
	assert.Positive(t, Advance('अ', 12))
	assert.NotEmpty(t, Shapes(Char{Rune: 'अ'}, 12, 0)[0].Path)
}

func TestTheCacheKeepsWhatIsInUseAndForgetsTheRest(t *testing.T) {
	var c cache[int, int]
	created := map[int]int{}
	create := func(key int) (int, int) {
		created[key]++
		return key, key
	}
	for key := range 5 * generation {
		c.get(key, create)
		c.get(0, create)
	}
	assert.Equal(t, 1, created[0])
	assert.LessOrEqual(t, len(c.recent)+len(c.older), 2*generation)
}
