package pi

import (
	"os/exec"
	"slices"

	"halligalli/hal/pi/internal/aplay"
	"halligalli/hal/pi/internal/finding"
)

const aplayProgram = "aplay"

func (h *host) startSpeaker(program, name string) *aplay.Speaker {
	return aplay.Start(program, func() (string, error) { return h.findSpeaker(program, name) }, makePunctual)
}

// findSpeaker gives ALSA's name for a value of sound.speaker, if the program to play on it is there.
func (h *host) findSpeaker(program, name string) (device string, _ error) {
	if _, err := exec.LookPath(program); err != nil {
		return "", finding.NewError("speaker", "aplay is not installed", "run `sudo apt install alsa-utils`").WithStatus(Warning).CausedBy(err)
	}
	if name == hdmi {
		return h.findHDMI()
	}
	return name, nil
}

// hdmi is the value of sound.speaker that stands for the television, wherever it is plugged in.
const hdmi = "hdmi"

// hdmiCards are the ids of the Pi's sound cards, with their connectors. Up to the Pi 3 there is one.
var hdmiCards = []struct{ id, connector string }{
	{"vc4hdmi", "HDMI-A-1"}, {"vc4hdmi0", "HDMI-A-1"}, {"vc4hdmi1", "HDMI-A-2"},
}

// findHDMI gives ALSA's name for the first port that may have a television now.
func (h *host) findHDMI() (string, error) {
	ids := h.readAll("/sys/class/sound/card*/id")
	missing := finding.NewError("speaker", "there is no sound card for HDMI",
		"keep dtoverlay=vc4-kms-v3d in config.txt, without noaudio")
	for _, card := range hdmiCards {
		if !slices.Contains(ids, card.id) {
			continue
		}
		if !slices.Contains(h.readAll("/sys/class/drm/card*-"+card.connector+"/status"), "disconnected") {
			// Only the card's default device converts to the IEC958 frames that the hardware takes.
			return "sysdefault:CARD=" + card.id, nil
		}
		missing = finding.NewError("speaker", "no television answers on HDMI", "plug it in and switch it on")
	}
	return "", missing.WithStatus(Warning)
}

func (h *host) readAll(pattern string) []string {
	texts := h.Glob(pattern)
	for i, path := range texts {
		texts[i] = h.Read(path)
	}
	return texts
}
