package command

// checkCoreVersion keeps a Terraform that the configuration rules out from rewriting its state.
func checkCoreVersion(r *run) bool {
	tree, diags := r.dir.Config()
	return !r.failed(unlessOnlyWarnings(diags)) && !r.failed(tree.CheckCoreVersion(r.dir.Release.Version()))
}
