package command

// checkCoreVersion keeps a Terraform that the configuration rules out from rewriting its state.
func (r *run) checkCoreVersion() bool {
	tree, diags := r.dir.Config()
	return !r.broken(diags) && !r.failed(tree.CheckCoreVersion(r.dir.Release.Version()))
}
