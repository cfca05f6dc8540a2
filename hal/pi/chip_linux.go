package pi

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/warthog618/go-gpiocdev/uapi"

	"halligalli/hal"
	"halligalli/hal/pi/internal/finding"
)

// consumer is the name that the kernel shows for the lines that this program holds.
const consumer = "halligalli"

// headerLabels name the chip behind the header on a Zero to Pi 3, a Pi 4 and a Pi 5. Its number varies.
var headerLabels = []string{"pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"}

var errNoChip = errors.New("no GPIO chip")

// chip is the header's GPIO chip. A line's offset is its BCM number.
type chip struct {
	*host
	file        *os.File
	path, label string
}

func (h *host) findChip() (*chip, error) {
	var refused error
	for _, path := range h.Glob("/dev/gpiochip*") {
		file, err := h.Open(path, os.O_RDWR)
		if err != nil {
			refused = cmp.Or(refused, error(finding.CannotUse("gpio", path, "gpio", err)))
			continue
		}
		info, err := h.chipInfo(file.Fd())
		label := uapi.BytesToString(info.Label[:])
		if err == nil && slices.Contains(headerLabels, label) {
			return &chip{host: h, file: file, path: path, label: label}, nil
		}
		_ = file.Close()
	}
	if refused != nil {
		return nil, refused
	}
	return nil, finding.NewError("gpio", "no /dev/gpiochip* is a Raspberry Pi's header", useSimulator).CausedBy(errNoChip)
}

// request claims lines and returns their descriptor.
func (c *chip) request(uses []hal.Use, config uapi.LineConfig) (int, error) {
	request := uapi.LineRequest{Lines: uint32(len(uses)), Config: config, EventBufferSize: queueLength}
	copy(request.Consumer[:], consumer)
	for i, use := range uses {
		request.Offsets[i] = uint32(use.Pin)
	}
	err := c.getLines(c.file.Fd(), &request)
	if err == nil {
		return int(request.Fd), nil
	}
	for _, use := range uses {
		if busy := c.checkFree(use); busy != nil {
			return 0, busy
		}
	}
	return 0, finding.CannotUse(uses[0].Job, c.path, "gpio", err)
}

// checkFree returns an error that names the holder of a line, or nil if the line is free.
func (c *chip) checkFree(use hal.Use) error {
	info, err := c.lineInfo(c.file.Fd(), int(use.Pin))
	if err != nil {
		return finding.CannotUse(use.Job, c.path, "gpio", err)
	}
	if !info.Flags.IsUsed() {
		return nil
	}
	holder := uapi.BytesToString(info.Consumer[:])
	if holder == consumer {
		return finding.NewError("gpio", "another halligalli is running and holds the pins",
			"to free them, stop it: `sudo systemctl stop halligalli`").WithStatus(Running)
	}
	remedy := "stop that program or remove its overlay from config.txt, or choose another pin"
	if function, ok := kernelFunctions[use.Pin]; ok {
		remedy = fmt.Sprintf("to take it from %s, %s; or choose another pin", function, finding.RunSetup)
	}
	text := fmt.Sprintf("GPIO%d (header pin %d) is held by %q", use.Pin, use.Pin.Header(), cmp.Or(holder, "kernel"))
	return finding.NewError(use.Job, text, remedy)
}

// kernelFunctions are the likely holders of pins that setup knows how to free.
var kernelFunctions = map[hal.Pin]string{
	2: "I2C", 3: "I2C", 7: "SPI", 9: "SPI", 14: "the serial port", 15: "the serial port",
}
