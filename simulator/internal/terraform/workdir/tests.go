package workdir

import (
	"path"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/release"
)

// AddTests reads the test files into a tree, with the installed modules that they run.
func (d *Dir) AddTests(tree *config.Config, testDir string) hcl.Diagnostics {
	manifest, diags := d.Manifest()
	if diags.HasErrors() {
		return diags
	}
	return d.Loader().AddTests(tree, testDir, manifest.Locate)
}

// TestVariables returns the values of the files that load by themselves in a folder of tests.
func (d *Dir) TestVariables(folder string) (Variables, hcl.Diagnostics) {
	given := Variables{}
	var diags hcl.Diagnostics
	if folder != "." && d.Release.Has(release.TestFolderVariables) {
		for _, name := range d.autoFiles(folder) {
			diags = append(diags, d.readVariables(given, path.Join(folder, name), FromAutoFile)...)
		}
	}
	return given, diags
}
