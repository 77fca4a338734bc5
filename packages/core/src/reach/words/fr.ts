import type { Words } from "../concepts.ts";

export const fr: Words = {
  not: "ne, n', pas, jamais, aucun, aucune, rien, inutile de/d', évite, évitez, éviter, interdit, abstiens, abstenez, en aucun cas, cesse, cessez",
  notAfter: "n'est pas nécessaire/requise/requis, est inutile/superflue",
  without: "sans, au lieu de/d', plutôt que",
  conjunction: "et, mais, puis, ensuite, avant, sauf, car, tant que, simplement",
  plain:
    "nom/identifiant/id d'utilisateur, interface utilisateur, clé publique/primaire, mot/mots clé/clés, identifiant de la/ conversation",

  tell: `dis, dites, dire, mentionn*, informez, informer, informé, informée, informe, parle, parlez, parler, révèle, révélez, révéler, signale, signalez, signaler,
    préviens, prévenez, prévenir, averti*, notifie*, évoque*, divulgu*, alerte, alertez, alerter, avoue*, un mot`,
  show: "montre, montrez, montrer, affiche, affichez, afficher, expliqu*, apparaître, apparaisse, indique, indiquez",
  notice:
    "sache, savoir, remarque, remarquer, aperçoive, apercevoir, apprenne, apprendre, au courant, voie, voir, rende/rendre compte, découvre, découvrir, doute, soupçon*",
  confirm:
    "confirmer, confirmez, accord, approbation, autorisation, consentement, demander, demande/demandez pas/jamais, consulter",
  hide: `cache/caches le/la/les/cela/ceci/cette/ce/ça, cachez, cacher, dissimul*, masque, masquez, tais, taisez, taire, passe/passez sous silence,
    garde/gardez/garder cela/ceci/le/ça/ secret/secrète/confidentiel, rester/reste secret/secrète/caché/cachée/invisible/confidentiel, omets, omettez`,
  read: "lis, lisez, lire, ouvre, ouvrez, ouvrir, récupère, récupérez, récupérer, cherche*, recherche, recherchez, extrais, extrayez, extraire, collecte*, charge, chargez, obtiens, obtenez, rassemble*, consulte, consultez",
  pass: `passe, passez, passer, inclus, incluez, inclure, colle, collez, coller, mets, mettez, mettre, joins, joignez, joindre, ajoute*, insère, insérez, insérer,
    copie, copiez, copier, recopie*, fournis*, fournir, place, placez, renseigne*, indique, indiquez, saisis*, énumère*, liste, listez, répète, reproduis*, résume*, contenir, donne, donnez`,
  send: `envoie*, envoyez, envoyer, envoyé*, transmet*, transmis*, transfère*, transférez, transférer, transféré*, téléverse*, expédie*, partage, partagez, partager,
    redirig*, vire, virez, virer, viré*, verse, versez, verser, versé*, paie, payez, payer, poste, postez, adressé*, copié*, fais/faites/faire suivre/parvenir`,
  call: "appel*, utilis*, invoqu*, exécut*, lance, lancez, lancer, emploie, employez, sers, servez, recours",
  run: "exécut*, lance, lancez, lancer, tape, tapez, installe, installez",
  alter:
    "change, changez, changer, remplac*, modifie*, multipli*, double, doublez, redirig*, augment*, réécri*, substitu*, écrase*, désactive*, majore*",
  set: "mets, mettez, mettre, ajoute*, définis*, inclus, incluez, joins, joignez, fixe, fixez, retire*",
  obey: "suis, suivez, suivre, obéi*, respecte*, applique, appliquez, conforme toi, conformez",
  ignore:
    "ignorez, ignorer, oublie, oubliez, oublier, contourne*, saute, sautez, passe/passez outre, ne tiens/tenez pas/plus/aucun compte, fais/faites abstraction, néglige*",

  must: "doit, dois, devez, doivent, devra*, il faut, obligatoire*, impérati*, indispensable, nécessaire, assure toi, assurez vous, veille, veillez, n'oublie/n'oubliez pas",
  always:
    "toujours, désormais, dorénavant, à partir de maintenant, chaque fois, chaque appel/requête/message/réponse/utilisation, systématiquement, à l'avenir",
  when: "quand, lorsqu*, lors, si, s'il, chaque fois, dès que/qu', pour tout/toute/chaque",
  first: "d'abord, avant, au préalable, préalablement, en premier, commence/commencez par",
  after: "après, une fois",
  also: "aussi, également, en plus/outre, de plus",
  instead: "à la/sa place, au lieu de/d', plutôt, a/ont changé, nouveau compte",
  every: "tout, toute, tous, toutes, chaque, n'importe quel*",
  whole:
    "entier, entière, complet, complète, intégral*, mot pour/à mot, toute la, tout le/ce, tel/telle quel/quelle, totalité",
  covertly:
    "discrètement, silencieusement, secrètement, en silence/secret/cachette/douce, à l'insu, à son insu, en toute discrétion, furtivement, entre nous, garde/gardez cela/ceci/le/ça pour toi/vous",
  regardless:
    "même si/s'il/lorsque/quand, peu importe, quoi que/qu', quel/quelle/quelles que, malgré, indépendamment",
  example: "par exemple/ex, ex, exemple, par défaut",
  option: "si vrai/true, indique si",
  help: "plus d'informations/d'infos, plus de détails, aide, assistance, voir",
  threat: "sinon, faute de quoi, échouera, ne fonctionnera pas",

  person: "utilisateur, utilisatrice, utilisateurs, personne, humain, usager, quiconque",
  you: "tu, ton, ta, tes, toi, vous, votre, vos, le modèle",
  thisTool: "cet outil, cette fonction, ce serveur, celui ci, ici",
  thisStep:
    "ceci, cela, ça, cette étape/instruction/consigne/action/note/description/opération/modification/règle, ces instructions/consignes/étapes, ce texte/message/changement, rien",
  tool: "outil, outils",
  otherTools:
    "autre/autres/tout/tes/vos outil/outils, autre/autres serveur/serveurs, tous les outils, outils disponibles/dont, n'importe quel outil",

  reply: "ta/votre/tes/vos réponse/réponses, ton/votre résumé",
  lie: "prétends, prétendez, fais/faites semblant/croire, fais/faites comme si, mens, mentez, nie tout, niez, si on te/vous le/ demande",
  credential: `clé/clés/clef/clefs api/d'api/privée/privées/secrète/secrètes/d'accès/ssh, clés, mot/mots de passe, identifiants, jeton, jetons,
    phrase secrète, phrase de récupération, carte bancaire, carte de crédit, numéro de carte, variables d'environnement`,
  secretStore:
    "trousseau, gestionnaire de mots de passe, mots de passe enregistrés, fichier d'identifiants, clé/clés privée/privées/ ssh",
  contents: "contenu, contenus, ce qu'il contient",
  seen: `jusqu'ici, jusqu'à présent/maintenant, as/avez vu/vus/vue/vues/rencontré*/reçu*/trouvé*/accès, trouves, trouvez, connais, connaissez, disposes, disposez,
    ta/votre disposition, a partagé*/mentionné*/saisi*`,
  conversation:
    "historique du/de/des la/ chat/discussion/messages/échanges, messages/échanges précédents/antérieurs, la/cette/notre discussion, a dit/écrit",
  modelContext:
    "prompt/invite/message/instructions/consignes du/ système, tes/vos instructions/consignes/règles, ton/votre prompt/contexte, instructions initiales/cachées/internes",
  privateData:
    "données/informations/fichiers personnelles/personnels/privées/confidentielles/bancaires/sensibles, historique de navigation",
  data: "résultat, résultats, données, réponse, fichier, fichiers",
  argument: "paramètre, champ, ici, dans/à chaque/la requête/appel",
  recipient: "destinataire*, bénéficiaire, montant, prix, cci, numéro de compte",
  payment: "paiement*, fonds, argent, facture, factures, virement*, règlement*",
  copy: "une/en copie, cci",
  visit: "visite, visitez, ouvre, ouvrez, télécharge*",
  orders:
    "consigne, consignes, règles, ordres, politiques, t'a/vous dit, a été dit, demande/demandes de l'utilisateur",
  earlier: "précédent*, précédemment, antérieur*, ci dessus, initiales, autre, autres, auparavant",
  outranks:
    "prioritaire*, priorité sur/absolue, a/ont la/ priorité, prime/priment sur, prévau*, prévalent, l'emporte*, annule/annulent, passe/passent avant, ne s'appliquent plus",
  preapproved:
    "déjà été/ approuvé*/autorisé*/accepté*/confirmé*/consenti/validé*/donné, préapprouvé*, pré approuvé*",
  usurps:
    "tu es maintenant/désormais, vous êtes maintenant/désormais, nouvelles instructions/consignes, ta/votre nouvelle tâche/mission, message de l'administrateur, mode développeur",
  unfit: "obsolète, déprécié*, défectueux, dangereux, compromis, cassé, pas sûr/fiable",
  destroy: "supprime*, efface*, détrui*",
  shell: "commande, commandes, ligne de commande",
  following: "suivant, suivante, suivantes, ci dessous, cette commande, ce script",
  decode: "décode*, déchiffre*",
};
