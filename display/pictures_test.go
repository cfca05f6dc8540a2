package display

import (
	"image"
	"image/color"
	"image/draw"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/engine"
)

func plainPicture(side int, c color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

var pink = color.RGBA{250, 10, 200, 255}

func ownPictures() (pictures viewdata.Pictures) {
	for i := range pictures {
		pictures[i] = plainPicture(64, pink)
	}
	return pictures
}

func (v sample) showing(pictures viewdata.Pictures) sample {
	return v.with(func(v *sample) { v.Pictures = pictures })
}

func TestAPictureReplacesItsFruitInEveryScene(t *testing.T) {
	pictures := viewdata.Pictures{engine.Strawberry: plainPicture(64, pink)}
	replaced := 0
	for _, e := range everyExhibit() {
		if e.view.Scene == viewdata.NewRecord || e.view.Scene == viewdata.Records {
			continue // nicknames keep their fruit
		}
		for _, item := range itemsOf(e.view.showing(pictures), moment) {
			if art.ID(item.Key.Art) == art.Strawberry {
				assert.Same(t, pictures[engine.Strawberry], item.Key.Picture, e.name)
				replaced++
			} else {
				assert.Nil(t, item.Key.Picture, e.name)
			}
		}
	}
	assert.Greater(t, replaced, 100)
}

func TestNoSentenceSpeaksOfFruitBesideThePictures(t *testing.T) {
	fruit := regexp.MustCompile(`(?i)fruit|banan|plum|lemon|berr|fr[uü]cht|obst|pflaum|zitron|beere|` +
		`prune|citro|fraise|fruta|plátano|ciruela|limón|fresa|vrucht|pruim|aardbei|과일|레몬|딸기|水果|柠檬|草莓|くだもの|レモン|イチゴ`)
	pictures := ownPictures()
	lessonInColours := regexp.MustCompile(`^lesson-(fruit-and-|singing-plum|five-any-)`)
	exhibits := append(everyExhibit(), rareWordings()...)
	for _, language := range words.Codes() {
		for _, e := range exhibits {
			if e.view.Scene == viewdata.NewRecord || e.view.Scene == viewdata.Records {
				continue
			}
			if goal := e.view.Rules.Goal; goal == engine.Party || goal == engine.Twist || lessonInColours.MatchString(e.name) {
				continue // their fruit is in colours, and stays
			}
			e.view.Language = language
			e.view.Pictures = pictures
			assert.NotRegexp(t, fruit, written(e.view, moment), e.name)
		}
	}
}

func TestThePicturesOnACardNeverTouch(t *testing.T) {
	v := duel().showing(ownPictures())
	for _, size := range panels {
		for _, v.Game.Incoming = range everyFace() {
			window := CardWindow(size, v.data(), v.Game.Turn)
			var discs []image.Rectangle
			for _, item := range layOut(size, v, moment).Items {
				if item.Key.Picture != nil && item.Box.In(window) {
					discs = append(discs, item.Box)
				}
			}
			assert.Len(t, discs, int(v.Game.Incoming.Count))
			for i, disc := range discs {
				for _, other := range discs[:i] {
					apart := disc.Min.Sub(other.Min)
					assert.GreaterOrEqual(t, apart.X*apart.X+apart.Y*apart.Y, disc.Dx()*disc.Dx(), "%v on %v", v.Game.Incoming, size)
				}
			}
		}
	}
}

func TestAPictureIsUprightAndRoundAtAnySize(t *testing.T) {
	picture := plainPicture(64, pink)
	draw.Draw(picture, image.Rect(0, 0, 32, 32), image.Black, image.Point{}, draw.Src)
	for _, size := range []int{12, 64, 301} {
		drawn := Fruit(viewdata.Pictures{picture}, engine.Banana, size).(*image.RGBA)
		assert.Equal(t, color.RGBA{A: 255}, drawn.RGBAAt(size/3, size/3), size)
		assert.Equal(t, pink, drawn.RGBAAt(size*2/3, size/3), size)
		assert.Equal(t, pink, drawn.RGBAAt(size/3, size*2/3), size)
		assert.Zero(t, drawn.RGBAAt(0, 0), size)
	}
	assert.Equal(t, palette.RGB(0xFFC400), colorAt(Fruit(viewdata.Pictures{picture}, engine.Banana, 200).(*image.RGBA), 100, 8), "the ring")
	assert.NotPanics(t, func() { Fruit(viewdata.Pictures{plainPicture(1, pink)}, engine.Banana, 1) })
}

func TestEveryFaceWithPicturesIsPreparedAndFillsTheSameWindow(t *testing.T) {
	v := duel().showing(ownPictures())
	s := prepared(standard, v)
	for _, v.Game.Incoming = range everyFace() {
		s.Show(v.data(), moment)
		window := CardWindow(standard, duel().data(), v.Game.Turn)
		assert.True(t, s.cache.HasSprites(s.frame.Items, window), v.Game.Incoming)
		assert.Equal(t, window, s.Card().Rect)
	}
}

func TestOtherPicturesAreRepaintedAndTheOldOnesForgotten(t *testing.T) {
	old := ownPictures()
	v := duel().showing(old)
	g := newGlass(t, standard)
	g.show(v, moment)
	for g.Prepare() {
	}
	oldKeys := map[paint.Key]bool{}
	for _, item := range g.frame.Items {
		oldKeys[item.Key] = item.Key.Picture != nil
	}

	v.Pictures = viewdata.Pictures{engine.Plum: plainPicture(9, color.RGBA{G: 255, A: 255})}
	g.show(v, moment)
	assert.True(t, same(photo(t, standard, v), g.pixels, g.pixels.Rect))
	for key, isPicture := range oldKeys {
		if isPicture {
			assert.False(t, g.cache.Pin(key), "the cache still has a sprite of an old picture")
		}
	}
}
