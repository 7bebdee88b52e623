package release

import "testing"

func TestEachRowParsesByItsNameAndItsVersion(t *testing.T) {
	for _, r := range All() {
		for _, name := range []string{r.String(), r.Version()} {
			if got, err := Parse(name); got != r || err != nil {
				t.Errorf("Parse(%q) = %v, %v", name, got, err)
			}
		}
	}
	if V1_6.Version() != "1.6.6" || V1_12.Version() != "1.12.2" {
		t.Errorf("the exams' versions are %s and %s", V1_6.Version(), V1_12.Version())
	}
	if _, err := Parse("1.7"); err == nil {
		t.Error("a release that is not in the table was taken")
	}
}

func TestAFeatureBeginsAndEnds(t *testing.T) {
	for r, want := range map[Release]bool{6: false, 7: true, 9: true, 10: false, 12: false} {
		if got := r.Has(Feature{since: 7, until: 10}); got != want || !r.Has(Feature{}) {
			t.Errorf("%s has it: %v", r, got)
		}
	}
	for feature, want := range map[Feature]string{
		since(7):  "It came with Terraform 1.7. Type `use 1.12` to try it.",
		until(10): "It went with Terraform 1.10. Type `use 1.6` to try it.",
		since(99): "It came with Terraform 1.99.",
	} {
		if got := feature.Advice("It"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
