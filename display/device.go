package display

import (
	"image"
	"time"
)

// Device is the panel or television that a Screen draws for.
type Device struct {
	// Size is the size of the upright picture.
	Size image.Point
	// FrameInterval is the time between two frames of a device that can show every one, such as a television.
	// Whatever moves is then drawn for exactly the time that Show is given, and Show asks for the next picture
	// at the next multiple of the interval. With 0, pictures move in steps of 40 ms, which a panel's SPI bus can keep up with.
	FrameInterval time.Duration
	// Overscan is true if the device may crop its edges. Only backgrounds and confetti then lie outside the SafeArea.
	Overscan bool
}

// SafeArea is the part of the picture that is certainly visible. Overscan may hide 5% at each edge.
// Scenes are laid out as for a screen of this area's size.
func (d Device) SafeArea() image.Rectangle {
	var margin image.Point
	if d.Overscan {
		margin = d.Size.Add(image.Pt(19, 19)).Div(20)
	}
	return image.Rectangle{margin, d.Size.Sub(margin)}
}
