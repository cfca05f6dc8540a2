package vec

import "halligalli/internal/palette"

// Color is a premultiplied pixel.
type Color = palette.Color
