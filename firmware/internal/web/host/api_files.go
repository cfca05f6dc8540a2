package host

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/export"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/setup/doctor"
	"halligalli/hal/pi"
)

// filesAPI has the routes that read the whole store: the downloads and the doctor.
type filesAPI struct {
	*link
	*Config
}

func (a filesAPI) routes() map[string]route {
	return map[string]route{
		"GET /doctor":        a.heavily(a.examine),
		"GET /export/{kind}": a.heavily(a.export),
		"GET /report":        a.heavily(a.report),
		"GET /backup":        a.heavily(a.backup),
	}
}

func (a filesAPI) examine(http.ResponseWriter, *http.Request) (any, error) {
	type finding struct {
		Grade  string `json:"grade"`
		Part   string `json:"part"`
		Text   string `json:"text"`
		Remedy string `json:"remedy,omitempty"`
	}
	grades := map[pi.Status]string{pi.Good: "ok", pi.Warning: "warning", pi.Fault: "fault"}
	findings := []finding{}
	for _, f := range a.Examine() {
		findings = append(findings, finding{grades[f.Status], f.Part, f.Text, f.Remedy})
	}
	return map[string]any{"findings": findings}, nil
}

func (a filesAPI) report(w http.ResponseWriter, _ *http.Request) (any, error) {
	return a.download(w, doctor.ReportName, "text/plain; charset=utf-8", a.Report)
}

func (a filesAPI) export(w http.ResponseWriter, r *http.Request) (any, error) {
	kind := r.PathValue("kind")
	if !slices.Contains(export.Kinds, kind) {
		return nil, refuse(http.StatusNotFound, "", "there is no export %.20q: use one of %s", kind, strings.Join(export.Kinds, ", "))
	}
	return a.download(w, "halligalli-"+kind+".csv", "text/csv; charset=utf-8", func(to io.Writer) error { return export.Write(to, a.Dir, kind) })
}

func (a filesAPI) backup(w http.ResponseWriter, _ *http.Request) (any, error) {
	return a.download(w, "halligalli-backup.db", "application/vnd.sqlite3", func(to io.Writer) error {
		companions, err := backup.Table{Dir: a.Dir, ConfigPath: a.ConfigPath, Settings: a.Settings, Pictures: a.Pictures}.Companions()
		if err != nil {
			return err
		}
		return store.Backup(to, a.Dir, companions, func(damage error) {
			a.Log.Print(damage)
			w.Header().Set("Salvaged", "true")
		})
	})
}

func (a filesAPI) download(w http.ResponseWriter, name, contentType string, write func(io.Writer) error) (any, error) {
	file := &attachment{to: w, name: name, contentType: contentType}
	switch err := write(a.throttle.Writer(file)); {
	case err == nil:
		return answered{}, nil
	case file.begun:
		panic(http.ErrAbortHandler) // so that half a file does not pass for a whole one
	default:
		return nil, failure(err)
	}
}

// An attachment sends its headers with its first bytes, so that until then it can still be refused.
type attachment struct {
	to                http.ResponseWriter
	name, contentType string
	begun             bool
}

func (a *attachment) Write(p []byte) (int, error) {
	if !a.begun {
		a.begun = true
		a.to.Header().Set("Content-Type", a.contentType)
		a.to.Header().Set("Content-Disposition", `attachment; filename="`+a.name+`"`)
	}
	allowWriting(a.to)
	return a.to.Write(p)
}

// allowWriting renews the write deadline, after work that may have taken longer.
func allowWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(requestTimeout))
}
