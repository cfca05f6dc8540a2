package kms

import (
	"image"
	"slices"
	"time"
)

// mode is struct drm_mode_modeinfo.
type mode struct {
	kilohertz                          uint32
	width, _, _, totalWidth, _         uint16
	height, _, _, totalHeight, _       uint16
	refreshesPerSecond, flags, sources uint32
	_                                  [32]byte
}

const (
	interlacedFlag  = 1 << 4
	preferredSource = 1 << 3

	// maxPixels is the size of the largest mode that is worth its memory.
	maxPixels = 1920 * 1200
)

func (m mode) size() image.Point { return image.Pt(int(m.width), int(m.height)) }

// interval is the time from the start of one frame to the start of the next. An interlaced field counts as a frame.
func (m mode) interval() time.Duration {
	interval := time.Duration(m.totalWidth) * time.Duration(m.totalHeight) * time.Millisecond / time.Duration(m.kilohertz)
	if m.flags&interlacedFlag != 0 {
		return interval / 2
	}
	return interval
}

// timeOfRows is how long that many rows take to send.
func (m mode) timeOfRows(rows int) time.Duration {
	return m.interval() * time.Duration(rows) / time.Duration(m.totalHeight)
}

// merits lists what speaks for a mode, the most important first. Higher is better.
func (m mode) merits() []int {
	point := func(earned bool) int {
		if earned {
			return 1
		}
		return 0
	}
	pixels := m.size().X * m.size().Y
	rate := int(m.refreshesPerSecond)
	return []int{
		-max(pixels, maxPixels),
		point(rate >= 50),
		point(m.flags&interlacedFlag == 0),
		point(m.size() == image.Pt(1920, 1080) && rate == 60),
		point(m.sources&preferredSource != 0),
		pixels,
		-max(rate-60, 60-rate),
	}
}

// best returns 1080p at 60 Hz if that is among the modes. Otherwise it prefers smooth motion to size.
// Of equal modes it takes the first, and the kernel lists 60 Hz before 59.94.
func best(modes []mode) mode {
	return slices.MaxFunc(modes, func(a, b mode) int { return slices.Compare(a.merits(), b.merits()) })
}
