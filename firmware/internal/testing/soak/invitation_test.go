package soak

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
)

// invitationTime is how long the QR codes stay on the screen of a table that is left alone.
const invitationTime = 90 * time.Second

// invitations are those of a table that has its own hotspot, and a cable too.
var invitations = []viewdata.Invitation{
	{Address: "hotspot.invalid", Code: "#", Hotspot: viewdata.Hotspot{Name: "Halli Galli", Password: "plum-lemon", Code: "###"}},
	{Address: "cable.invalid", Code: "##"},
}

// announcePage does what the program does at each start. A phone may answer the invitation at once.
func (h host) announcePage() {
	h.do(command{name: "announce page"}, succeeds(func(r control.Remote) { h.announce(r, invitations, h.observer.paired) }))
	if h.mode() == "invitation" && h.chance(0.3) {
		h.do(command{name: "pair"}, succeeds(h.pair))
	}
}

// changeNetwork has the hotspot or the cable come or go.
func (h host) changeNetwork(r control.Remote) {
	h.announce(r, pick(h.dice, nil, invitations[:1], invitations[1:], invitations), false)
}

// announce requires that a home's idle table shows the way to the page by itself, until a phone is paired.
func (h host) announce(r control.Remote, addresses []viewdata.Invitation, paired bool) {
	wasIdle := r.Status().View.Scene == viewdata.Title
	r.SetHostPage(addresses, paired)
	h.observer.announced = addresses
	if wasIdle && len(addresses) > 0 && !h.observer.paired && !h.settings.Kiosk {
		must(r.Status().View.Scene == viewdata.Inviting, "no phone is paired, and the table does not invite one")
		h.tally.count("first phone invited")
	}
}

// pair requires that the first phone takes the key and the password off the screen.
func (h host) pair(r control.Remote) {
	wasInviting := r.Status().View.Scene == viewdata.Inviting
	r.Pair()
	if wasInviting && !h.observer.paired {
		must(r.Status().View.Invitation == viewdata.Invitation{}, "the first phone is paired, and the codes are still shown")
		h.tally.count("invitation ended by the first phone")
	}
}

// inviteAPhone asks for the QR codes, which a kiosk must refuse. Somebody may ring for the second address.
// Then a phone uses the key, or nobody comes.
func (o operator) inviteAPhone() {
	h := host{o.venue}
	h.announcePage()
	o.do(command{name: "show invitation"}, control.Remote.ShowInvitation)
	if o.settings.Kiosk {
		must(o.view().Scene != viewdata.Inviting, "a kiosk shows its codes to passers-by")
		o.tally.count("invitation refused by a kiosk")
		return
	}
	must(o.view().Invitation.Hotspot == invitations[0].Hotspot, "the hotspot is not shown first: %+v", o.view().Invitation)
	if o.chance(0.5) {
		owner{venue: o.venue}.tap(guests(o.visits).anyBell())
	}
	if o.chance(0.5) {
		o.do(command{name: "pair"}, succeeds(h.pair))
	}
	o.runFor(invitationTime - 10*time.Second)
	if o.mode() == "invitation" {
		o.tally.count("invitation timed out")
	}
	o.runFor(11 * time.Second)
	must(o.view().Invitation == viewdata.Invitation{}, "the codes are still shown after %v", invitationTime)
	o.leave(0)
}

// checkInvitation requires that the key and the hotspot's password are shown only to those who may have them,
// and that each address comes with its own codes.
func (o *observer) checkInvitation(shown viewdata.Invitation) {
	if shown == (viewdata.Invitation{}) {
		must(o.mode != "invitation" || len(o.announced) == 0, "the invitation has no codes")
		return
	}
	must(o.mode == "invitation", "the key is on the screen in the mode %s", o.mode)
	if o.paired || o.settings.Kiosk {
		must(o.keyEarned, "the key is on the screen without the service code, after %s", o.previousMode)
		o.tally.count("key shown on request")
	}
	i := slices.IndexFunc(o.announced, func(known viewdata.Invitation) bool { return known.Address == shown.Address })
	must(i >= 0, "the table no longer has the address %s", shown.Address)
	want := o.announced[i]
	if len(o.announced) > 1 {
		want.Number = i + 1
		want.Of = len(o.announced)
	}
	must(shown == want, "the screen shows %+v, and not %+v", shown, want)
	if shown.Hotspot.Password != "" {
		o.tally.count("hotspot shown")
	}
	if i > 0 {
		o.tally.count("second address shown")
	}
}
