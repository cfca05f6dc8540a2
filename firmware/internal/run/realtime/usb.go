package realtime

import (
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/run/usb"
)

// attachUSB makes the keys of USB devices part of the board's buttons, if the board has any.
func (r *Runner) attachUSB() {
	if r.Board.USB == nil {
		return
	}
	config := r.USB
	config.Say = func(sentence string) { r.logf("%s", sentence) }
	config.Save = func(learned usb.Learned) { r.lessons.put(learned) }
	r.usb = usb.Attach(&r.Board, config)
	r.usb.MayAsk(r.Settings.Lineup == seating.Lineup{})
}

// usbNews is what the last Read found out about USB devices coming and going, or nil.
func (r *Runner) usbNews() *hotplug.State {
	if r.usb == nil {
		return nil
	}
	return r.usb.Hotplug()
}

// offerScreen lets a new USB device ask for its buttons to be pressed, except during a game.
func (r *Runner) offerScreen(view *viewdata.View) {
	if r.usb != nil {
		r.usb.MayAsk(view.Scene != viewdata.Play || view.Game.Demo)
	}
}
