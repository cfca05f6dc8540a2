package options

import (
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/options"
)

func (m *menus) settings() []menu.Item {
	return []menu.Item{
		m.group(options.Game),
		m.group(options.Computers),
		m.group(options.Help),
		m.group(options.Table, m.tableItems()...),
		m.group("group-evening", m.eveningItems()...),
		m.group(options.Comfort),
		m.group(options.HeadStarts),
		menu.Language(m.Session, m.open, m.backToSettings),
		menu.Action("done", m.openShelf),
	}
}

func (m *menus) openSettings() { m.open(menu.Config{Items: m.settings()}) }

// backToSettings puts the cursor on "done", so that holding again and again leads all the way out.
func (m *menus) backToSettings() {
	items := m.settings()
	m.open(menu.Config{Items: items, Cursor: len(items) - 1})
}

// group is a line that opens the options of that group, with more lines after them.
func (m *menus) group(group options.Group, more ...menu.Item) menu.Item {
	var items []menu.Item
	for _, option := range options.All {
		if option.Group == group {
			items = append(items, menu.Option(m.Session, option.Key))
		}
	}
	items = append(items, more...)
	items = append(items, menu.Action("done", m.backToSettings))
	return menu.Action(string(group), func() { m.open(menu.Config{Title: string(group), Items: items}) })
}

func (m *menus) tableItems() (items []menu.Item) {
	if m.HostPage.On {
		items = append(items, menu.Item{Key: "host-page", Choose: m.showHostPage})
	}
	return append(items, menu.Item{Key: "service", Choose: func(seat int) { m.Go.Lock(seat, false) }})
}

func (m *menus) showHostPage(seat int) {
	if m.HostPage.Paired {
		m.Go.Lock(seat, true)
	} else {
		m.Go.Invitation(nil)
	}
}

func (m *menus) eveningItems() (items []menu.Item) {
	if m.Tournaments.EndedTonight() {
		items = append(items, menu.Action("resume-tournament", m.resumeTournament))
	}
	return append(items, menu.Standings(m.Session), menu.Action("new-evening", m.newEvening).Confirmed(viewdata.NewEvening))
}

func (m *menus) resumeTournament() {
	_ = m.Tournaments.Reopen(m.Bells()) // if the host has been quicker, the table shows what they did
	m.close()
}

func (m *menus) newEvening() {
	m.NewEvening()
	m.close()
}
