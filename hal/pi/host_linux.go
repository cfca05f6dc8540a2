package pi

import (
	"time"

	"github.com/warthog618/go-gpiocdev/uapi"

	"halligalli/hal/pi/internal/kernel"
)

// host adds the GPIO ioctls to the kernel's other calls, so that tests can replace them too.
type host struct {
	*kernel.Host
	// haltTimeout is how long Close waits for the screen, whose write may hang.
	haltTimeout time.Duration

	chipInfo  func(fd uintptr) (uapi.ChipInfo, error)
	lineInfo  func(fd uintptr, offset int) (uapi.LineInfo, error)
	getLines  func(fd uintptr, request *uapi.LineRequest) error
	getValues func(fd uintptr, values *uapi.LineValues) error
	setValues func(fd uintptr, values uapi.LineValues) error
}

func thisHost() *host {
	return &host{
		Host: kernel.ThisHost(), haltTimeout: time.Second,
		chipInfo: uapi.GetChipInfo, lineInfo: uapi.GetLineInfo, getLines: uapi.GetLine,
		getValues: uapi.GetLineValues, setValues: uapi.SetLineValues,
	}
}
