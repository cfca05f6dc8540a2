# What a script needs for the television and its sound.
cat >/etc/halligalli.toml <<END
game.tips = false
display.panel = "hdmi"
sound = {speaker = "hdmi", buzzer = false, volume = 100}
END
# The loopback's default would mix in software, which the Pi's HDMI does not.
rm /usr/share/alsa/cards/Loopback.conf

# stream_status pcm0p|pcm1c: of what is played, or of what is recorded.
stream_status() { cat /proc/asound/vc4hdmi1/$1/sub0/status; }

arecord -q -D hw:CARD=vc4hdmi1,DEV=1 -t raw -f S16_LE -c 1 -r 48000 "$OUT/sound" &
sleep 1
stream_status pcm1c >"$OUT/recorder"
