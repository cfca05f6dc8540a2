package pi

import (
	"os/exec"

	"halligalli/hal/pi/internal/aplay"
)

const aplayProgram = "aplay"

func (h *host) startSpeaker(program, name string) *aplay.Speaker {
	return aplay.Start(program, func() (string, error) { return h.findSpeaker(program, name) }, makePunctual)
}

// findSpeaker gives ALSA's name for a value of sound.speaker, if the program to play on it is there.
func (h *host) findSpeaker(program, name string) (device string, _ error) {
	if _, err := exec.LookPath(program); err != nil {
		return "", fault("speaker", "aplay is not installed", "run `sudo apt install alsa-utils`").withStatus(Warning).causedBy(err)
	}
	if name == hdmi {
		return h.findHDMI()
	}
	return name, nil
}
