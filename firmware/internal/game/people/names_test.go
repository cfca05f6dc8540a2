package people_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/people"
)

func TestANameThatLooksLikeAnotherIsTaken(t *testing.T) {
	b := book(t, "Anna", "O'Neil", "Bob", "Mary-Jo")
	for _, name := range []string{
		"An\u200bna", "An\u00adna", "\u0410nna", "\u0430nna", "Ａｎｎａ", "Anna\ufe0f", "A\u200dnna", "Anna\u3164", "Anna\u2800",
		"O’Neil", "o‘neil", "\u0412ob", "Mary‐Jo", "Mary–Jo",
	} {
		_, err := b.Add(name, "")
		assert.ErrorIs(t, err, people.ErrTaken, "%+q", name)
	}
}

func TestNamesThatPeopleTellApartAreAccepted(t *testing.T) {
	names := []string{"Ian", "Lan", "Erna", "Ema", "Zoe", "Zoë", "Rene", "René", "민준", "민서", "علی\u200cرضا", "👩\u200d🚀"}
	for i, person := range book(t, names...).All() {
		assert.Equal(t, names[i], person.Name)
	}
}

func TestANameThatLooksBlankIsRefused(t *testing.T) {
	for _, name := range []string{"\u3164", "\u2800", "\uffa0 \u115f", "\u200d", "\u202a\u202c"} {
		_, err := book(t).Add(name, "")
		assert.ErrorIs(t, err, people.ErrBlank, "%+q", name)
	}
}

func TestANameFromAPhonesContactsLosesItsDirectionMarks(t *testing.T) {
	for _, name := range []string{"\u202aAnna Berg\u202c", "\u200eAnna Berg", "\u2068Anna\u2069 \u2068Berg\u2069", "\ufeffAnna Berg"} {
		assert.Equal(t, "Anna Berg", book(t, name).All()[0].Name, "%+q", name)
	}
}

func TestLookalikesThatWereStoredEarlierCanStillChangeTheirPictures(t *testing.T) {
	b := people.Open([]saved.Person{{ID: 1, Name: "O'Neil", Picture: "cat"}, {ID: 2, Name: "O’Neil", Picture: "cat"}}, 2)
	_, err := b.Edit(2, "O’Neil", "dog")
	require.NoError(t, err)
}

func TestANameIsFreeAgainOnceItsOwnerHasAnother(t *testing.T) {
	b := book(t, "Anna", "Ben")
	_, err := b.Edit(1, "Ann", "")
	require.NoError(t, err)
	require.NoError(t, b.Delete(2))
	for _, name := range []string{"Anna", "Ben"} {
		_, err = b.Add(name, "")
		require.NoError(t, err)
	}
}

func TestNamesInOtherScriptsAreKeptAsTheyAreAndApart(t *testing.T) {
	names := []string{
		"\ufa19田", "山﨑", "山崎", "髙橋", "高橋", "𠮷田", "吉田", "葛\U000e0100城", "士郎", "土郎", "ดำ", "คำ", "ตำ", "يسري", "يسرى", "חן", "חו",
		"ประสิทธิ์ชัย ศรีสวัสดิ์วงศ์", "عَبْدُ الرَّحْمَٰنِ بْنُ عَلِيّ",
	}
	for i, person := range book(t, names...).All() {
		assert.Equal(t, people.Compose(names[i]), person.Name)
	}
	assert.Equal(t, "\ufa19田 がé 민", people.Compose("\ufa19田 か\u3099e\u0301 \u1106\u1175\u11ab"))
}

func TestMarksCannotMakeANameEndless(t *testing.T) {
	_, err := book(t).Add("a"+strings.Repeat("\u0332", 3*people.MaxNameLength), "")
	assert.ErrorIs(t, err, people.ErrLong)
}
