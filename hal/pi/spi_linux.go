package pi

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"halligalli/hal"
	"halligalli/hal/internal/panel"
	"halligalli/hal/pi/internal/finding"
)

// checkSPI says why the device cannot be opened, if it cannot.
func (h *host) checkSPI(device string) error {
	err := h.Probe(device, os.O_RDWR)
	if err == nil {
		return nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return finding.CannotUse("display", device, "spi", err)
	}
	address := strings.TrimPrefix(device, "/dev/spidev")
	if driver := h.LinkName("/sys/bus/spi/devices/spi" + address + "/driver"); driver != "" && driver != "spidev" {
		return finding.NewError("display", fmt.Sprintf("%s is missing because the kernel's %s driver has the panel", device, driver),
			`set display.panel = "framebuffer", or remove that overlay from config.txt and reboot`).CausedBy(err)
	}
	return finding.NewError("display", device+" is missing, so SPI is off", finding.RunSetup).CausedBy(err)
}

// openPanel starts the panel driver on the kernel's SPI device.
func (h *host) openPanel(d hal.Display, outputs outputs, opened *closers) (hal.Panel, error) {
	if err := h.checkSPI(d.SPI); err != nil {
		return nil, err
	}
	file, err := h.Open(d.SPI, os.O_RDWR)
	if err != nil {
		return nil, finding.CannotUse("display", d.SPI, "spi", err)
	}
	port := &spidev{file: file}
	wires := panel.Wires{
		Port: port, Clock: h.Clock,
		DC: outputs.pin(d.DC), Reset: outputs.pin(d.Reset), Backlight: outputs.pin(d.Backlight),
	}
	driver, err := panel.New(wires, panel.Settings{
		Model: *panel.Models[d.Panel], Speed: d.Speed, Mode: d.Mode, Rotate: d.Rotate, Invert: d.Invert, BGR: d.BGR,
	})
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	if light := wires.Backlight; light != nil {
		opened.add(func() error { return light.Set(false) }) // even if the driver hangs
	}
	opened.add(h.withCloseTimeout(func() error { return errors.Join(driver.Close(), file.Close()) }))
	return driver, nil
}
