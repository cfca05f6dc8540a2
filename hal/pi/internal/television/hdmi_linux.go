package television

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"halligalli/hal/internal/panel"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
	"halligalli/hal/pi/internal/kms"
)

// hdmiSurface is a kms.Output as a television's surface. A mode that is larger than fullHD has the picture in its middle.
type hdmiSurface struct {
	*kms.Output
	root string
}

func noTelevision() *finding.Error {
	return finding.NewError("display", "no television answers on HDMI",
		"plug it in and switch it on, and keep dtoverlay=vc4-kms-v3d in config.txt").WithStatus(finding.Warning).CausedBy(fs.ErrNotExist)
}

func openHDMI(h *kernel.Host) (surface, error) {
	port, found := kms.Find(h.Root)
	if !found {
		return nil, noTelevision()
	}
	file, err := h.Open(port.Card, os.O_RDWR)
	if err != nil {
		return nil, finding.CannotUse("display", port.Card, "video", err)
	}
	opened, err := kms.Open(file, port)
	if err != nil {
		return nil, explainHDMI(err)
	}
	return hdmiSurface{opened, h.Root}, nil
}

func explainHDMI(err error) error {
	switch {
	case errors.Is(err, kms.ErrUnplugged):
		return noTelevision()
	case errors.Is(err, kms.ErrTaken):
		return finding.NewError("display", err.Error(), "stop the desktop, or the running table: `sudo systemctl stop halligalli`").WithStatus(finding.Running).CausedBy(err)
	}
	return finding.NewError("display", "HDMI: "+err.Error(), finding.CheckKernelLog)
}

func (o hdmiSurface) pictureSize() image.Point { return fitPicture(o.Size()) }

func (o hdmiSurface) draw(s panel.Scan) error {
	s.Window = s.Window.Add(o.Size().Sub(o.pictureSize()).Div(2))
	o.Draw(s)
	return nil
}

func (o hdmiSurface) stale() bool {
	port, _ := kms.Find(o.root)
	return !o.Serves(port)
}

func (o hdmiSurface) wipe() error {
	o.Clear()
	return nil
}

// pagedTelevision is a television whose surfaces are hdmiSurfaces. It is a hal.PagedTelevision.
type pagedTelevision struct{ *television }

// use calls f with the output, or returns why there is none.
func (t pagedTelevision) use(f func(*kms.Output)) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.surface == nil {
		return t.absent
	}
	f(t.surface.(hdmiSurface).Output)
	return nil
}

func (t pagedTelevision) Flip() (sent time.Duration, failure error) {
	if absent := t.use(func(o *kms.Output) { sent, failure = o.Flip() }); absent != nil {
		return 0, absent
	}
	if failure != nil {
		return 0, explainHDMI(failure)
	}
	return sent, nil
}

func (t pagedTelevision) FrameInterval() time.Duration {
	interval := time.Second / 60
	_ = t.use(func(o *kms.Output) { interval = o.FrameInterval() })
	return interval
}

func (t pagedTelevision) NextFrame(at time.Duration) time.Duration {
	_ = t.use(func(o *kms.Output) { at = o.NextFrame(at) })
	return at
}

func (t pagedTelevision) CatchUp() (worked bool) {
	_ = t.use(func(o *kms.Output) { worked = o.CatchUp() })
	return worked
}

func (t pagedTelevision) Discard() { _ = t.use((*kms.Output).Discard) }

// inspectHDMI does not open the card, because that could take it from a table that is just starting.
func inspectHDMI(h *kernel.Host) finding.Finding {
	port, found := kms.Find(h.Root)
	if !found {
		return noTelevision().Finding
	}
	if err := unix.Access(h.Path(port.Card), unix.R_OK|unix.W_OK); err != nil {
		return finding.CannotUse("display", port.Card, "video", err).Finding
	}
	return finding.Of("display", fmt.Sprintf("a television is on %s of %s", port.Name, port.Card), nil)
}
