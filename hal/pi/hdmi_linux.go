package pi

import "slices"

// hdmi is the value of sound.speaker that stands for the television, wherever it is plugged in.
const hdmi = "hdmi"

// hdmiCards are the ids of the Pi's sound cards, with their connectors. Up to the Pi 3 there is one.
var hdmiCards = []struct{ id, connector string }{
	{"vc4hdmi", "HDMI-A-1"}, {"vc4hdmi0", "HDMI-A-1"}, {"vc4hdmi1", "HDMI-A-2"},
}

// findHDMI gives ALSA's name for the first port that may have a television now.
func (h *host) findHDMI() (string, error) {
	ids := h.readAll("/sys/class/sound/card*/id")
	missing := fault("speaker", "there is no sound card for HDMI",
		"keep dtoverlay=vc4-kms-v3d in config.txt, without noaudio")
	for _, card := range hdmiCards {
		if !slices.Contains(ids, card.id) {
			continue
		}
		if !slices.Contains(h.readAll("/sys/class/drm/card*-"+card.connector+"/status"), "disconnected") {
			// Only the card's default device converts to the IEC958 frames that the hardware takes.
			return "sysdefault:CARD=" + card.id, nil
		}
		missing = fault("speaker", "no television answers on HDMI", "plug it in and switch it on")
	}
	return "", missing.withStatus(Warning)
}

func (h *host) readAll(pattern string) []string {
	texts := h.glob(pattern)
	for i, path := range texts {
		texts[i] = h.read(path)
	}
	return texts
}
