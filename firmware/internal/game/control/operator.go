package control

import (
	"errors"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/access"
	"halligalli/firmware/internal/game/mode"
)

const lampTestTime = 5 * time.Second

// ErrKioskInvitation keeps the key off a screen at which its operator may not be standing.
var ErrKioskInvitation = errors.New("a kiosk shows the code only in its service menu")

// SetHostPage gives the table the QR codes of the host's page, and says whether a phone has ever been paired.
func (r Remote) SetHostPage(invitations []viewdata.Invitation, paired bool) {
	r.env.HostPage = access.HostPage{On: true, Invitations: invitations, Paired: paired || r.env.HostPage.Paired}
	r.tell(mode.HostPageChanged)
}

// Pair tells the table that a phone has used the key.
func (r Remote) Pair() {
	if !r.env.HostPage.Paired {
		r.env.HostPage.Paired = true
		r.tell(mode.PhonePaired)
	}
}

// ShowInvitation puts the QR code on the screen, for another phone.
func (r Remote) ShowInvitation() error {
	switch {
	case r.env.Policy.HidesHostPage:
		return ErrKioskInvitation
	case !r.table.Mode().Info().Interruptible:
		return ErrInUse
	}
	r.env.Go.Invitation(nil)
	return nil
}

// TestButtons starts the button test.
func (r Remote) TestButtons() error {
	if !r.table.Mode().Info().Interruptible {
		return ErrInUse
	}
	r.env.Go.ButtonTest(nil)
	return nil
}

// EndButtonTest ends the button test, if there is one.
func (r Remote) EndButtonTest() { r.tell(mode.EndButtonTest) }

// TestLamps flashes every lamp for a few seconds.
func (r Remote) TestLamps() { r.table.FlashLamps(r.env.Now + lampTestTime) }

// SetPictures replaces the fruit. A game that is running or paused keeps the pictures that it has.
func (r Remote) SetPictures(pictures viewdata.Pictures) { r.env.Settings.Pictures = pictures }

// ResetRecords forgets the records. People keep their own totals.
func (r Remote) ResetRecords() { r.env.Records.Reset() }

// PowerOff says goodbye on the screen, and then switches the table off.
func (r Remote) PowerOff() { r.env.Go.PowerOff() }

// SetClock tells a table that does not know the time what time it is, in the local zone.
func (r Remote) SetClock(now time.Time) {
	if r.env.Time().IsZero() {
		r.env.SetTime(r.env.Now, now)
	}
}
