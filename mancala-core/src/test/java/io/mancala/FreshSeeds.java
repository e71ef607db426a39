package io.mancala;

import java.util.Random;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Under {@code -Dfresh=N}, gives every property a new seed and N times its tries. A failure reports
 * the seed.
 */
public final class FreshSeeds implements AroundPropertyHook {
  /** As in junit-platform.properties. */
  private static final int USUAL_TRIES = 300;

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    Integer times = Integer.getInteger("fresh");
    if (times != null) {
      context.attributes().setSeed(Long.toString(new Random().nextLong()));
      context.attributes().setTries(times * context.attributes().tries().orElse(USUAL_TRIES));
    }
    return property.execute();
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }
}
