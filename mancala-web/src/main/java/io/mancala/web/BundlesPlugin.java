package io.mancala.web;

import java.util.ResourceBundle;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs in TeaVM's compiler. Left alone, TeaVM would compile every bundle into every module; this
 * makes its {@code ResourceBundle} ask {@link Bundles} for them.
 */
public final class BundlesPlugin implements TeaVMPlugin {
  @Override
  public void install(TeaVMHost host) {
    host.add(BundlesPlugin::transform);
  }

  private static void transform(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(ResourceBundle.class.getName())) {
      type.getMethods().stream()
          .filter(method -> method.hasProgram())
          .forEach(method -> method.getProgram().getBasicBlocks().forEach(BundlesPlugin::redirect));
    }
  }

  private static void redirect(BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof InvokeInstruction call
          && call.getMethod().getName().equals("createBundleMap")) {
        call.setMethod(
            new MethodReference(Bundles.class.getName(), call.getMethod().getDescriptor()));
      }
    }
  }
}
