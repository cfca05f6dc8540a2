package display

import "image"

// Repaint makes Next return those parts of the picture again, because the device has dropped them.
func (s *Screen) Repaint(parts []image.Rectangle) {
	for _, part := range parts {
		s.damage.Prioritize(part)
	}
}
