# cmd/dist sets the variables, and runs nfpm in this folder.
name: halligalli
arch: ${DEB_ARCH}
version: ${DEB_VERSION}
version_schema: none
section: games
priority: optional
maintainer: Halli Galli table project <root@localhost>
description: |
  Halli Galli table for the Raspberry Pi
  Reads arcade bells, shows the cards, and settles who rang first.
depends: [systemd, passwd, init-system-helpers]
recommends: [alsa-utils, avahi-daemon, dnsmasq-base, iw, network-manager]
contents:
  - src: ${DEB_BINARY}
    dst: /usr/bin/halligalli
    expand: true
    file_info: {mode: 0755}
  - src: halligalli.service
    dst: /usr/lib/systemd/system/halligalli.service
    file_info: {mode: 0644}
  - src: halligalli-wifi.service
    dst: /usr/lib/systemd/system/halligalli-wifi.service
    file_info: {mode: 0644}
  - src: halligalli-code.path
    dst: /usr/lib/systemd/system/halligalli-code.path
    file_info: {mode: 0644}
  - src: halligalli-code.service
    dst: /usr/lib/systemd/system/halligalli-code.service
    file_info: {mode: 0644}
  # The login prompt shows why the table is not running. Debian 12's reads no folder under /run by itself.
  - src: /run/halligalli.issue
    dst: /etc/issue.d/halligalli.issue
    type: symlink
  - src: 70-halligalli.rules
    dst: /usr/lib/udev/rules.d/70-halligalli.rules
    file_info: {mode: 0644}
  - src: halligalli.toml
    dst: /usr/share/halligalli/halligalli.toml
    file_info: {mode: 0644}
  - src: 71-halligalli-buzz.rules
    dst: /usr/lib/udev/rules.d/71-halligalli-buzz.rules
    file_info: {mode: 0644}
  - src: ${DEB_MANUAL}
    dst: /usr/share/doc/halligalli
    expand: true
    file_info: {mode: 0644}
scripts:
  postinstall: postinst
  preremove: prerm
  postremove: postrm
