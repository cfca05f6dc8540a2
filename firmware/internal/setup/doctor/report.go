package doctor

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/setup/bootfs"
)

// ReportName is the usual name of a report's file.
const ReportName = "halligalli-report.txt"

const reportHeading = "A report on a Halli Galli table."

// MayReplace reports whether path is free, or an empty file, or an earlier report.
func MayReplace(path string) bool {
	if _, err := os.Lstat(path); err != nil {
		return true
	}
	start, err := safefile.ReadUntrusted(path, int64(len(reportHeading)))
	return err == nil && (start == "" || start == reportHeading)
}

// A report is for strangers. So it is made only of what cannot hold a secret or a name: it takes the lines
// and fields that are known to be safe, and leaves out all text that people have typed.

// Report examines everything, and writes what belongs in a bug report.
func (d *Doctor) Report(out io.Writer, version string) error {
	_ = d.Examine(io.Discard) // faults are what a report is for
	return d.writeReport(out, version, d.describeFindings())
}

// ReportStart is Report with only the checks of ExamineStart.
func (d *Doctor) ReportStart(out io.Writer, version string) error {
	d.ExamineStart(io.Discard)
	return d.writeReport(out, version, d.describeFindings())
}

// ReportRunning is Report with only the checks of ExamineRunning.
func (d *Doctor) ReportRunning(out io.Writer, version string, onPi bool) error {
	d.findings = d.ExamineRunning(onPi)
	return d.writeReport(out, version, d.describeFindings())
}

var configLine = regexp.MustCompile(`, (line \d+): `)

// ReportInvalidConfig is the report of a table whose config does not load. It leaves out the messages, which quote the config.
func (d *Doctor) ReportInvalidConfig(out io.Writer, version string, loadErr error) error {
	text := "Findings\nFAULT    config            it is invalid, misnamed or unreadable; `halligalli doctor` says why\n"
	for _, mistake := range configLine.FindAllStringSubmatch(loadErr.Error(), -1) {
		text += "FAULT    config            there is a mistake in " + mistake[1] + "\n"
	}
	return d.writeReport(out, version, text)
}

var (
	// namedByPeople matches the parts whose findings quote a name or a title, or the path of a picture.
	namedByPeople = regexp.MustCompile(`\.(name|title|logo|pictures)$`)
	quotedText    = regexp.MustCompile(`"(\\.|[^"\\])*"`)
	homeFolder    = regexp.MustCompile(`(/home/|/Users/|/media/|\\Users\\)[^/\\]+`)
)

// replacePath replaces a path where it stands as a whole, or as the start of a longer path. A short relative
// path such as "s" is also a part of many words.
func replacePath(text, path, with string) string {
	spellings := regexp.QuoteMeta(path) + "|" + regexp.QuoteMeta(filepath.Clean(path))
	whole := regexp.MustCompile(`(^|[\s(])(?:` + spellings + `)($|[\s/\\:,;.)])`)
	return whole.ReplaceAllString(text, "${1}"+with+"${2}")
}

// describeFindings also describes the valid config.
func (d *Doctor) describeFindings() string {
	anonymous := func(text string) string {
		text = replacePath(text, cmp.Or(d.stateDir, "."), "STATE")
		if d.Path != "" && d.Path != config.BootPath && d.Path != config.EtcPath {
			text = replacePath(replacePath(text, d.Path, "CONFIG"), filepath.Dir(d.Path), "FOLDER")
		}
		return homeFolder.ReplaceAllString(quotedText.ReplaceAllString(text, `"..."`), "${1}USER")
	}
	for i := range d.findings {
		f := &d.findings[i]
		f.Text = anonymous(f.Text)
		f.Remedy = anonymous(f.Remedy)
		if namedByPeople.MatchString(f.Part) {
			f.Text = "(left out, because it may have a name)"
		}
	}
	var text strings.Builder
	text.WriteString("Findings\n")
	_ = d.report(&text) // it only counts the faults
	s := &d.Settings
	fmt.Fprintf(&text, "\nConfig\nwiring   %s\noptions  %+v\n", anonymous(fmt.Sprintf("%+v", d.Wiring)), s.Options)
	fmt.Fprintf(&text, "buttons  confirm %v, rearm %v, tie %v, margin %v\n", s.Confirm, s.Rearm, s.Tie, s.Margin)
	fmt.Fprintf(&text, "kiosk    %t\npage     %t, on port %d\n", s.Kiosk, d.Host.Enabled, d.Host.Listen.Port())
	return text.String()
}

var (
	bootSetting = regexp.MustCompile(`(?m)^(\[\w+\]|(dtoverlay|dtparam|gpio|enable_uart|hdmi_\w+|core_freq\w*|arm_64bit)=[\w,=:.-]*)`)
	// crashLine matches the headings of the table's log, and the parts of Go's stack traces that come from the program alone.
	crashLine = regexp.MustCompile(`(?m)^(== \d[\d :-]+|The program [\w ,()-]+\.|(panic: runtime error|fatal error): [\w :\[\]-]+|SIG[A-Z]+: \w+|goroutine \d+|[\w./]+\.go:\d+)`)
)

func (d *Doctor) writeReport(out io.Writer, version, findings string) error {
	const maxCrashLines = 300
	lines := func(pattern *regexp.Regexp, name string, limit int) string {
		return strings.Join(pattern.FindAllString(d.read(filepath.Join(config.BootDir, name)), limit), "\n")
	}
	_, err := fmt.Fprintf(out, reportHeading+" It has no key, code or password, and no name of a person or a Wi-Fi.\n\n"+
		"%s\nLinux %s, Debian %s\n%s\n\n%s\nSettings in config.txt\n%s\n\nLatest failures\n%s\n",
		version, d.read("/proc/sys/kernel/osrelease"), d.read("/etc/debian_version"), strings.TrimRight(d.read("/proc/device-tree/model"), "\x00"),
		findings, lines(bootSetting, "config.txt", -1), lines(crashLine, bootfs.LogName, maxCrashLines))
	return err
}
