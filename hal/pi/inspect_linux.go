package pi

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi/internal/kms"
)

// An inspector looks at the parts without claiming or changing any.
type inspector struct{ host *host }

func (in inspector) inspect(w hal.Wiring) []Finding {
	findings := []Finding{in.model()}
	if usesLines(w) {
		findings = append(findings, in.gpio(w)...)
	}
	if w.TakesUSB() {
		findings = append(findings, in.usb()...)
	}
	d := w.Display
	switch d.Panel {
	case "":
	case hal.HDMI:
		findings = append(findings, in.hdmi())
	case hal.Framebuffer:
		findings = append(findings, in.framebuffer(d.Device))
	default:
		findings = append(findings, finding("display", d.SPI+" is ready", in.host.checkSPI(d.SPI)))
	}
	if w.Buzzer != hal.NoPin {
		findings = append(findings, in.buzzer(w.Buzzer))
	}
	if w.Speaker != "" {
		device, err := in.host.findSpeaker(aplayProgram, w.Speaker)
		findings = append(findings, finding("speaker", "aplay will play on "+device, err))
	}
	return findings
}

func (in inspector) model() Finding {
	model := cmp.Or(in.host.read("/sys/firmware/devicetree/base/model"), "this computer")
	if !strings.HasPrefix(model, "Raspberry Pi") {
		return fault("model", model+" is no Raspberry Pi", useSimulator).withStatus(Warning).Finding
	}
	return finding("model", model, nil)
}

func (in inspector) gpio(w hal.Wiring) []Finding {
	chip, err := in.host.findChip()
	if err != nil {
		return []Finding{finding("gpio", "", err)}
	}
	defer chip.file.Close()
	findings := []Finding{finding("gpio", fmt.Sprintf("the header is %s (%s)", chip.path, chip.label), nil)}
	uses := withRole(w, hal.Input, hal.Output)
	for _, use := range uses {
		// A running table holds every line, and is named once.
		f := finding(use.Job, "", chip.checkFree(use))
		if f.Status != Good && !slices.Contains(findings, f) {
			findings = append(findings, f)
		}
	}
	if len(findings) == 1 {
		findings = append(findings, finding("gpio", fmt.Sprintf("all %d lines are free", len(uses)), nil))
	}
	return findings
}

func (in inspector) framebuffer(device string) Finding {
	file, l, err := in.host.findFramebuffer(device)
	if err != nil {
		return finding("display", "", err)
	}
	defer file.Close()
	text := fmt.Sprintf("%s is %dx%d at %d bits", device, l.screen.Dx(), l.screen.Dy(), 8*l.pixelBytes)
	if l.corner != l.screen.Min {
		return fault("display", text+", so the picture fills only its middle", useHDMI).withStatus(Warning).Finding
	}
	return finding("display", text, nil)
}

func (in inspector) buzzer(pin hal.Pin) Finding {
	channel, err := in.host.findPWM(pin)
	if err == nil {
		if denied := in.host.probe(channel.chip+"/export", os.O_WRONLY); denied != nil {
			err = cannotUse("buzzer", channel.chip, "gpio", denied)
		}
	}
	return finding("buzzer", fmt.Sprintf("GPIO%d is channel %d of %s", pin, channel.number, channel.chip), err)
}

// hdmi does not open the card, because that could take it from a table that is just starting.
func (in inspector) hdmi() Finding {
	port, found := kms.Find(in.host.root)
	if !found {
		return noTelevision().Finding
	}
	if err := unix.Access(filepath.Join(in.host.root, port.Card), unix.R_OK|unix.W_OK); err != nil {
		return cannotUse("display", port.Card, "video", err).Finding
	}
	return finding("display", fmt.Sprintf("a television is on %s of %s", port.Name, port.Card), nil)
}

// usb reports a device that this process may not open. The board does not know which devices have buttons.
func (in inspector) usb() []Finding {
	for _, path := range in.host.inputPaths() {
		if err := in.host.probe(path, os.O_RDONLY); errors.Is(err, fs.ErrPermission) {
			return []Finding{cannotUse("usb", path, "input", err).withStatus(Warning).Finding}
		}
	}
	return nil
}
