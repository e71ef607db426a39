# It is found by its name.
-keep class io.mancala.platform.JvmMachine { <init>(); }

# Rulesets that are listed as services are made by their constructors.
-keep public class * implements io.mancala.Ruleset { public <init>(); }

# The JDK finds an enum's constants by reflection.
-keepclassmembers enum io.mancala.** { public static **[] values(); }

# Annotations that only a compiler reads, and bundles that the services file lists for TeaVM.
-dontwarn org.jspecify.annotations.**
-dontwarn io.mancala.Words*
-dontwarn io.mancala.words.**
-dontwarn io.mancala.weights.**

# What is saved is a stand-in, which must be the same in every build that has the thing it stands for.
-keepclassmembers class io.mancala.Game, io.mancala.Position, io.mancala.notation.GameRecord, io.mancala.rules.ConfigurableRules {
  java.lang.Object writeReplace();
}
-keep class io.mancala.Game$Saved, io.mancala.SavedPosition, io.mancala.rules.ShippedRules$Saved {
  <fields>;
  <init>(...);
  java.lang.Object readResolve();
}
-keep,allowshrinking class io.mancala.Game, io.mancala.Position, io.mancala.Ruleset, io.mancala.notation.GameRecord, io.mancala.rules.ConfigurableRules
-if class io.mancala.notation.GameRecord
-keep class io.mancala.notation.GameRecord$Saved {
  <fields>;
  <init>(...);
  java.lang.Object readResolve();
}
