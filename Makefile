LINT_VERSION = 2.12.2
GOLANGCI_LINT ?= go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
TARGETS = linux/arm64 linux/arm darwin/arm64 windows/amd64
CONCURRENT = $(sort $(dir $(shell grep -rlE --include='*.go' '^\s*go \w|\.Go\>[^.]|AfterFunc' . | grep -v -e /rig/ -e node_modules -e /onefile/)))

.PHONY: test browsers firefox evenings lint pages race cross rig rig-long rig-short rig-full wine bench soak dist pictures

test:
	go test ./...

# Every story of the pages in both Chromium and WebKit, and the host's page in each language.
browsers:
	go test -count 1 -timeout 30m ./firmware/internal/web/host ./firmware/internal/web/simulator ./firmware/internal/web/onefile -exhaustive

# The page's tests once more, in Firefox. Needs firefox-esr or firefox on PATH.
firefox:
	go test -count 1 ./firmware/internal/web/simulator -run 'ThePage$$' -browser firefox

# Whole evenings in browsers, against the real program and in the one file. They take about half an hour.
evenings: browsers
	go test -count 1 -parallel 3 -timeout 40m -v ./firmware/internal/web/simulator -run Evening -evenings
	go test -count 1 -timeout 20m -v ./firmware/internal/web/host -run ThroughAKill -tournament
	go test -count 1 -timeout 40m -v ./firmware/internal/web/onefile -run Evening -evenings -browser chromium,firefox,webkit

# The linter's cache has absolute paths, so each checkout gets its own. With another checkout's findings it
# would look for the nolint comments in that checkout.
lint: export GOLANGCI_LINT_CACHE = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/halligalli-lint/$(subst /,-,$(CURDIR))
lint:
	go vet -tags rig ./...
	$(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm go vet ./firmware/internal/web/onefile/table

# tsc --strict and the check of browser compatibility, on both web pages. Needs Node.js 18 or later.
pages:
	npm ci --prefer-offline --no-audit --no-fund
	npm run check

# The race detector, on each package that starts a goroutine in its code or in its tests. Needs a C compiler.
# Its check of unsafe pointers is off inside SQLite, which is made of them. The detector itself must stay on
# there, or it reports races that do not exist.
# The one file is left out, because -short skips all its tests.
race:
	GORACE=atexit_sleep_ms=0 go test -race -short -vet=off -timeout 30m -gcflags='modernc.org/...=-d=checkptr=0' $(CONCURRENT)

# Builds the program and compiles the tests for each system. The Pi's builds have the flags of a release, so
# the rig reuses their packages. The laptops' builds are never run, so they are not optimized.
# The tests for linux/arm64 are the same files that go vet checks on the host.
cross:
	set -e; for target in $(TARGETS); do \
		export CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} GOARM=6; \
		if [ $$GOOS = linux ]; then set -- -trimpath; else set -- -trimpath -gcflags='all=-N -l -dwarf=false'; fi; \
		go build "$$@" -ldflags='-s -w' -o build/$$GOOS-$$GOARCH/ ./cmd/halligalli; \
		[ $$target = linux/arm64 ] || go list "$$@" -export -test ./... >/dev/null; \
	done

# The release binary and its package on a real kernel in QEMU. Needs Debian 12.
# rig-full plays whole decks on every board, and an evening of every rule set.
# rig-long and rig-short are the two halves of rig: a few guests that take minutes, and many that take seconds.
LONG_GUESTS = ./systemd
SHORT_GUESTS = ./hal/pi/rig ./firmware/internal/setup/doctor
rig: TESTS = -short $(LONG_GUESTS) $(SHORT_GUESTS)
rig-long: TESTS = -short $(LONG_GUESTS)
rig-short: TESTS = -short $(SHORT_GUESTS)
rig-full: TESTS = $(LONG_GUESTS) $(SHORT_GUESTS)
rig rig-long rig-short rig-full:
	hal/pi/rig/rig setup --systemd
	go test -tags rig -vet=off -count 1 -timeout 80m $(TESTS)

# The Windows download and the package builder under Wine. Needs Debian 12 on amd64.
wine:
	command -v wine >/dev/null && command -v x86_64-w64-mingw32-ld >/dev/null || \
		$$([ "$$(id -u)" = 0 ] || echo sudo) apt-get -qq install --no-install-recommends wine wine64 binutils-mingw-w64-x86-64
	go test -tags wine -count 1 -timeout 60m -v ./cmd/dist

# BESIDE=DIR measures the program of another checkout in the same run.
bench:
	go test -tags rig -run NONE -bench Table -benchtime 1x -timeout 4h ./hal/pi/rig -beside '$(abspath $(BESIDE))'
	go test -run NONE -bench . ./firmware/... ./display ./hal/...

soak:
	go test -count 1 -timeout 2h -v ./firmware/internal/testing/soak -long
	go test -count 1 -timeout 2h -v ./firmware -run PulledPlug -kills 500
	go test -count 1 -timeout 1h ./firmware/internal/disk/store -long -kills 500

dist:
	systemd/package.sh

pictures:
	go test ./firmware -run Stories -update
	go run ./cmd/halligalli wiring --svg docs/wiring.svg
	go run ./docs/animate docs/play.gif
	docs/pictures/renew.sh
