// Package socket opens the port of the host's page, and passes it through systemd to a table that may open none.
package socket
