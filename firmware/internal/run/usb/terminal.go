package usb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"halligalli/hal"
)

// Ask gives a lesson in a terminal, on a board that has USB, and returns the keys that were pressed.
func Ask(ctx context.Context, out io.Writer, board hal.Board, wanted []hal.Button) (keys [hal.ButtonCount]hal.Key, _ error) {
	defer context.AfterFunc(ctx, board.Buttons.Wake)()
	fmt.Fprintln(out, "Press each button when it is asked for. If there are no more of its kind, press the first one again.\n"+
		"If nothing answers, plug the device in, or stop the table: sudo systemctl stop halligalli")
	lesson := newLesson(wanted, board.Clock.Now()-bounceTime)
	var plugged []*hal.USBDevice
	asked, asking := lesson.question()
	fmt.Fprintf(out, "Press %s\n", asked)
	for asking {
		if _, _, err := board.Buttons.Read(nil); err != nil {
			return keys, err
		}
		for _, e := range board.USB.Read(nil) {
			switch {
			case !isForGames(e.Device):
			case e.Kind == hal.Plugged:
				plugged = append(plugged, e.Device)
				board.USB.WatchAxes(e.Device, e.Device.Codes)
				// A keyboard may be the one that Ctrl-C would come from.
				if !isKeyboard(e.Device) {
					if err := board.USB.Grab(e.Device); err != nil {
						return keys, err
					}
				}
			case e.Kind == hal.Unplugged && lesson.uses(e.Device):
				return keys, fmt.Errorf("%q was pulled out, so nothing was written", e.Device.Name)
			case e.Kind == hal.Unplugged:
				plugged = slices.DeleteFunc(plugged, func(d *hal.USBDevice) bool { return d == e.Device })
			case lesson.take(e):
				if lesson.has(asked) {
					fmt.Fprintf(out, "  key %d of %q\n", e.Code, e.Device.Name)
				}
				asked, asking = lesson.question()
				if asking {
					fmt.Fprintf(out, "Press %s\n", asked)
				}
			}
		}
		if ctx.Err() != nil {
			return keys, errors.New("interrupted, so nothing was written")
		}
		if asking {
			if err := board.Buttons.Wait(hal.Never); err != nil {
				return keys, err
			}
		}
	}
	return lesson.keys(plugged), nil
}
