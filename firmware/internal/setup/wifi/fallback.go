package wifi

import (
	"context"
	"log"
	"time"
)

const (
	pollInterval = 3 * time.Second
	// searchTime is how long the table looks for a Wi-Fi that it knows, before it opens the hotspot.
	searchTime = 45 * time.Second
	// failurePause is the time between two tries to open the hotspot.
	failurePause = 15 * time.Second
	// retryInterval is how often an unused hotspot closes to look again, since a router may start later than the Pi.
	retryInterval = 5 * time.Minute
)

type radioState uint8

const (
	missing radioState = iota
	searching
	joined
	hosting
)

// radio is the Wi-Fi interface. While its hotspot is off, it joins a known network without being told to.
type radio interface {
	state() radioState
	knowsOtherNetwork() bool
	hasGuests() bool
	switchHotspot(on bool) error
}

// keepHotspot opens the hotspot whenever the radio has no other network, until ctx ends.
func keepHotspot(ctx context.Context, r radio, log *log.Logger) {
	state := missing
	// due is the earliest time at which the hotspot is next switched.
	var due time.Time
	for ; ctx.Err() == nil; pause(ctx) {
		previous := state
		state = r.state()
		var err error
		switch {
		case state == hosting && previous != hosting:
			due = time.Now().Add(retryInterval)
		case state == searching && previous != searching:
			due = time.Now()
			if r.knowsOtherNetwork() {
				due = due.Add(searchTime)
			}
		case time.Now().Before(due):
		case state == searching:
			err = r.switchHotspot(true)
			due = time.Now().Add(failurePause)
		case state == hosting:
			if !r.hasGuests() && r.knowsOtherNetwork() {
				err = r.switchHotspot(false)
			}
			due = time.Now().Add(retryInterval)
		}
		if err != nil {
			log.Print(err)
		}
	}
}

func pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(pollInterval):
	}
}
