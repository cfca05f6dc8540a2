package throttle

import (
	"net"
	"slices"
	"sync"
)

// Listener caps the open connections of l at limit, and delays Accept and Read while the table needs the CPU.
func (t *Throttle) Listener(l net.Listener, limit int) net.Listener {
	return &limitedListener{Listener: l, throttle: t, limit: limit}
}

type limitedListener struct {
	net.Listener
	throttle *Throttle
	limit    int

	mu sync.Mutex
	// open lists the connections, the oldest first.
	open []*connection
}

type connection struct {
	net.Conn
	listener *limitedListener
	// authorized is true once a request on this connection has had the key. The listener's mutex guards it.
	authorized bool
}

// Accept makes room by closing the oldest connection that is not authorized, or else the oldest of all.
// Silent connections therefore cannot lock the host out.
func (l *limitedListener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.throttle.admit()
	c := &connection{Conn: accepted, listener: l}
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.open) == l.limit {
		oldest := max(0, slices.IndexFunc(l.open, func(c *connection) bool { return !c.authorized }))
		_ = l.open[oldest].Conn.Close()
		l.open = slices.Delete(l.open, oldest, oldest+1)
	}
	l.open = append(l.open, c)
	return c, nil
}

// MarkAuthorized records that a connection of a Listener has sent the key, so that it is among the last to be closed.
func MarkAuthorized(conn net.Conn) {
	c := conn.(*connection)
	c.listener.mu.Lock()
	defer c.listener.mu.Unlock()
	c.authorized = true
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.listener.throttle.admit()
	}
	return n, err
}

func (c *connection) Close() error {
	c.listener.mu.Lock()
	defer c.listener.mu.Unlock()
	c.listener.open = slices.DeleteFunc(c.listener.open, func(other *connection) bool { return other == c })
	return c.Conn.Close()
}

// CloseWrite lets net/http end a refusal cleanly. Otherwise the unread rest of a request would reset the connection.
func (c *connection) CloseWrite() error { return c.Conn.(*net.TCPConn).CloseWrite() }
