package providers

import (
	"testing"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/registry"
)

func TestTheRegistryOffersExactlyWhatIsSimulated(t *testing.T) {
	for _, name := range append(Names(), "kubernetes", "vault") {
		source := addr.ImpliedProvider(name)
		_, simulated := Lookup(source)
		if offered := len(registry.Versions(source)) > 0; source != addr.BuiltIn && offered != simulated {
			t.Errorf("%s: offered is %t, and simulated is %t", name, offered, simulated)
		}
	}
}
