package host

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/hostkey"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/web/lan"
)

// inviteInterval is how often the server looks for a new address or a renewed key.
const inviteInterval = 3 * time.Second

// Access is all that it takes to use the page.
type Access struct {
	URL string `json:"url"`
	Key string `json:"key"`
}

// key reads the file each time, so that another process can renew the key.
func (s *Server) key() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if key, err := hostkey.Read(s.Dir); err == nil {
		s.lastKey = key
	}
	return s.lastKey
}

// urls returns the page's URLs with the key, best first.
func (s *Server) urls() (urls []string) {
	key := s.key()
	for _, address := range lan.Reachable(s.address) {
		urls = append(urls, pageURL(address, key))
	}
	return urls
}

func (s *Server) addresses(http.ResponseWriter, *http.Request) (any, error) {
	urls := s.urls()
	// A bookmark with the name outlives a change of address. The QR code has the address, since some phones cannot look a name up.
	if s.LocalName != nil && s.address.Addr().IsUnspecified() {
		if name := s.LocalName(lan.Reachable(s.address)[0].Addr()); name != "" {
			urls = append(urls, fmt.Sprintf("http://%s:%d/#%s", name, s.address.Port(), s.key()))
		}
	}
	return map[string]any{"urls": urls}, nil
}

func (s *Server) renewKey(http.ResponseWriter, *http.Request) (any, error) {
	key, err := hostkey.Renew(s.Dir)
	if err != nil {
		return nil, failure(err)
	}
	return Access{URL: s.urls()[0], Key: key}, nil
}

// notePaired is for every request that has the key. After the first, the table no longer shows the key to guests.
func (s *Server) notePaired(ctx context.Context) {
	if s.paired.Load() {
		return
	}
	if err := hostkey.MarkPaired(s.Dir); err != nil {
		s.Log.Print(err)
	}
	s.paired.Store(s.link.do(ctx, control.Remote.Pair) == nil)
}

// keepInviting tells the table its QR codes whenever they change. Wi-Fi often comes up after the table.
func (s *Server) keepInviting(ctx context.Context) {
	ticker := time.NewTicker(inviteInterval)
	defer ticker.Stop()
	var told []string
	for {
		s.link.throttle.WaitUntilIdle()
		if urls := s.urls(); !slices.Equal(urls, told) && s.invite(ctx) == nil {
			told = urls
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (s *Server) invite(ctx context.Context) error {
	var invitations []viewdata.Invitation
	for _, address := range lan.Reachable(s.address) {
		// A machine without a network has only its loopback address. That is of use only if the config asks for it.
		if !address.Addr().IsLoopback() || address == s.address {
			invitations = append(invitations, invitation(address, s.key(), s.Hotspot))
		}
	}
	paired := hostkey.IsPaired(s.Dir)
	return s.link.do(ctx, func(table control.Remote) { table.SetHostPage(invitations, paired) })
}
