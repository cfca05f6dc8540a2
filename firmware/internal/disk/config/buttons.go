package config

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"halligalli/hal"
)

// usbMode is the key buttons.usb. It says what USB devices do for the buttons that name no USB key.
type usbMode string

const (
	// usbAuto lets a device that the table knows or learns work beside the pins.
	usbAuto usbMode = "auto"
	// usbOnly is a kit with nothing on the header: no button and no buzzer has a pin unless the file gives it one.
	usbOnly usbMode = "only"
	usbOff  usbMode = "off"
)

// anyKey lets the table choose a button's USB key.
var anyKey = hal.Key{Code: hal.AnyCode}

func parseUSBMode(value any) (usbMode, error) {
	switch normalize(value) {
	case "true":
		return usbAuto, nil
	case "false":
		return usbOff, nil
	}
	return oneOf(usbAuto, usbOnly, usbOff)(value)
}

// buttonKey accepts a pin, a USB key, or false.
func buttonKey(w *hal.Wiring, b hal.Button) key {
	return key{b.ConfigKey(), func(value any) (err error) {
		if typed, isUSB := strings.CutPrefix(normalize(value), "usb"); isUSB {
			w.Buttons[b] = hal.NoPin
			w.Keys[b], err = parseUSBKey(typed)
			return err
		}
		w.Buttons[b], err = pin(value)
		if err != nil {
			return fmt.Errorf(`%w, or a USB key such as "usb:288"`, err)
		}
		return nil
	}}
}

// parseUSBKey reads what follows "usb": nothing, ":288" or ":288@PORT".
func parseUSBKey(typed string) (hal.Key, error) {
	if typed == "" {
		return anyKey, nil
	}
	number, port, hasPort := strings.Cut(typed, "@")
	number, hasColon := strings.CutPrefix(number, ":")
	code, err := strconv.ParseUint(number, 10, 16)
	if err != nil || code == 0 || !hasColon || hasPort && port == "" {
		return hal.Key{}, errors.New("write a USB key as \"usb:288\" or \"usb:288@PORT\"; `halligalli buttons` does that for you")
	}
	return hal.Key{Code: int(code), Port: port}, nil
}

// deriveButtons applies buttons.usb, and decides about the buttons that the file does not mention.
func (c *Config) deriveButtons(isWritten func(key string) bool) {
	w := &c.Wiring
	// A file that names one USB key must name them all, because a device's usual layout would clash with it.
	namesKeys := slices.ContainsFunc(w.Keys[:], func(k hal.Key) bool { return k.Code > 0 })
	for b := range hal.Button(hal.ButtonCount) {
		isDefault := !isWritten(b.ConfigKey())
		isFlip := !b.IsBell() && b != hal.Menu
		switch {
		case isDefault && isFlip && !w.Has(hal.Bell(b.Seat())):
			// A seat without a bell does not exist, so its default flip pin is free for other uses.
			w.Buttons[b] = hal.NoPin
		case isDefault && c.usb == usbOnly:
			w.Buttons[b] = hal.NoPin
			if !namesKeys {
				w.Keys[b] = anyKey
			}
		case c.usb == usbAuto && !namesKeys && w.Has(b):
			w.Keys[b] = anyKey
		}
	}
	if c.usb == usbOnly && !isWritten(buzzerKey) {
		w.Buzzer = hal.NoPin
	}
}
