package schema

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/format/saved"
)

func TestEveryFieldOfTheStateHasARowOfItsOwn(t *testing.T) {
	names := map[int64]string{headerID: "the header", oldSpareID: "the old spare"}
	for field := range reflect.TypeFor[saved.State]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "-" {
			require.NotContains(t, names, fieldID(name), field.Name)
			names[fieldID(name)] = name
		}
	}
	assert.Equal(t, "unfinished", names[unfinishedID])
}
