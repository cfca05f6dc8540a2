package pi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"halligalli/hal"
	"halligalli/hal/pi/internal/evdev"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/pwm"
	"halligalli/hal/pi/internal/television"
)

func (h *host) inspect(w hal.Wiring) []Finding {
	findings := []Finding{h.inspectModel()}
	if usesLines(w) {
		findings = append(findings, h.inspectGPIO(w)...)
	}
	if w.TakesUSB() {
		findings = append(findings, evdev.Inspect(h.Host)...)
	}
	d := w.Display
	switch d.Panel {
	case "":
	case hal.HDMI, hal.Framebuffer:
		findings = append(findings, television.Inspect(h.Host, d))
	default:
		findings = append(findings, finding.Of("display", d.SPI+" is ready", h.checkSPI(d.SPI)))
	}
	if w.Buzzer != hal.NoPin {
		findings = append(findings, pwm.Inspect(h.Host, w.Buzzer))
	}
	if w.Speaker != "" {
		device, err := h.findSpeaker(aplayProgram, w.Speaker)
		findings = append(findings, finding.Of("speaker", "aplay will play on "+device, err))
	}
	return findings
}

func (h *host) inspectModel() Finding {
	model := cmp.Or(h.Read("/sys/firmware/devicetree/base/model"), "this computer")
	if !strings.HasPrefix(model, "Raspberry Pi") {
		return finding.NewError("model", model+" is no Raspberry Pi", useSimulator).WithStatus(Warning).Finding
	}
	return finding.Of("model", model, nil)
}

func (h *host) inspectGPIO(w hal.Wiring) []Finding {
	chip, err := h.findChip()
	if err != nil {
		return []Finding{finding.Of("gpio", "", err)}
	}
	defer chip.file.Close()
	findings := []Finding{finding.Of("gpio", fmt.Sprintf("the header is %s (%s)", chip.path, chip.label), nil)}
	uses := withRole(w, hal.Input, hal.Output)
	for _, use := range uses {
		// A running table holds every line, and is named once.
		f := finding.Of(use.Job, "", chip.checkFree(use))
		if f.Status != Good && !slices.Contains(findings, f) {
			findings = append(findings, f)
		}
	}
	if len(findings) == 1 {
		findings = append(findings, finding.Of("gpio", fmt.Sprintf("all %d lines are free", len(uses)), nil))
	}
	return findings
}
