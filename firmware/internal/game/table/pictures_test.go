package table_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
)

func TestNewPicturesShowAtOnceExceptInARunningGame(t *testing.T) {
	first := viewdata.Pictures{image.NewRGBA(image.Rect(0, 0, 1, 1))}
	second := viewdata.Pictures{image.NewRGBA(image.Rect(0, 0, 2, 2))}
	r := deal(t, "B1 B2/P1 P2", with(func(s *session.Settings) { s.Pictures = first }))

	r.command(func(table control.Remote) { table.SetPictures(second) })
	assert.Equal(t, first, r.view().Pictures)
	r.command(func(table control.Remote) { require.NoError(t, table.Pause()) })
	assert.Equal(t, first, r.view().Pictures)
	r.command(func(table control.Remote) { require.NoError(t, table.EndGame()) })
	assert.Equal(t, second, r.view().Pictures)
	r.command(func(table control.Remote) { table.SetPictures(viewdata.Pictures{}) })
	assert.Zero(t, r.view().Pictures)
}
